package dev.vitrine.local;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The console's first account, which the launchers ask for so that its password is on the screen and in no file. */
public final class FirstSignIn {
    private static final Pattern ACCOUNT = Pattern.compile("\"name\":\"(\\w+)\",\"password\":\"([\\w-]+)\"");

    private FirstSignIn() {}

    /** What to tell the person who has started Vitrine. Only the first call to a new database gets a password. */
    public static String advice(String cmsUrl, String token) throws InterruptedException {
        var request = HttpRequest.newBuilder(URI.create(cmsUrl + "/api/first-account"))
                .header("Authorization", "Bearer " + token)
                .timeout(Duration.ofSeconds(30))
                .POST(HttpRequest.BodyPublishers.noBody());
        try (var http =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build()) {
            Matcher account = ACCOUNT.matcher(http.send(request.build(), HttpResponse.BodyHandlers.ofString())
                    .body());
            return account.find()
                    ? "Sign in as %s with the password %s. It is shown only this once."
                            .formatted(account.group(1), account.group(2))
                    : "Lost the password? Get a new one at " + cmsUrl + "/console/recover";
        } catch (IOException e) {
            return "The CMS did not say whether it has an account: " + e;
        }
    }
}
