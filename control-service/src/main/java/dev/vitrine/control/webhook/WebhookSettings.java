package dev.vitrine.control.webhook;

import java.net.URI;
import java.util.Base64;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The receivers, by name. They are settings and not API calls, so no token can make control call an address. */
@ConfigurationProperties("vitrine.control")
record WebhookSettings(@DefaultValue Map<String, Receiver> webhooks) {
    /** {@code secret} is Base64, with or without the usual {@code whsec_} before it. */
    record Receiver(URI url, String secret) {
        private static final int MIN_KEY_BYTES = 24;

        Receiver {
            if (url == null
                    || url.getHost() == null
                    || !String.valueOf(url.getScheme()).matches("https?")) {
                throw new IllegalArgumentException("A webhook's url must begin with http:// or https://.");
            }
            if (decode(secret).length < MIN_KEY_BYTES) {
                throw new IllegalArgumentException("A webhook's secret must be Base64 of at least " + MIN_KEY_BYTES
                        + " random bytes, such as the output of `openssl rand -base64 32`.");
            }
        }

        byte[] key() {
            return decode(secret);
        }

        private static byte[] decode(@Nullable String secret) {
            try {
                return Base64.getDecoder().decode(secret == null ? "" : secret.replaceFirst("^whsec_", ""));
            } catch (IllegalArgumentException _) {
                return new byte[0];
            }
        }
    }
}
