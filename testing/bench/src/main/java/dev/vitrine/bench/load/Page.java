package dev.vitrine.bench.load;

import java.net.http.HttpHeaders;

/** One answer, with its body decoded. */
public record Page(String path, int status, HttpHeaders headers, String text) {
    /** Empty if there is none. */
    public String header(String name) {
        return headers.firstValue(name).orElse("");
    }

    public String version() {
        return header("Vitrine-Version");
    }
}
