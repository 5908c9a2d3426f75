package dev.vitrine.cms.asset;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.Asset;
import java.time.Duration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/**
 * What a preview's frame loads. The frame has an opaque origin and sends no cookie, so these need no sign-in: an asset is
 * as public here as in the shop, to those who know its hash, and the frame's own page is empty until the console fills it.
 */
@RestController
@Needs(Permission.NONE)
class PreviewFiles {
    private static final String POLICY = "Content-Security-Policy";
    private static final String SITE = "Sec-Fetch-Site";
    private static final String DESTINATION = "Sec-Fetch-Dest";

    private final AssetFiles files;

    PreviewFiles(AssetFiles files) {
        this.files = files;
    }

    /** The sandbox is in the header too, so it holds however the page is opened. */
    @GetMapping("/_/preview/frame")
    ResponseEntity<String> frame() {
        return ResponseEntity.ok()
                .contentType(MediaType.TEXT_HTML)
                .header(POLICY, "sandbox allow-scripts; frame-ancestors 'self'; form-action 'none'")
                .body("<!doctype html><script src=\"frame.js\"></script>");
    }

    @GetMapping(path = "/_/preview/frame.js", produces = "text/javascript")
    ClassPathResource script() {
        return new ClassPathResource("frame.js", PreviewFiles.class);
    }

    @GetMapping("/_/assets/{hash:[0-9a-f]{32}}/*")
    ResponseEntity<byte[]> asset(
            @PathVariable String hash,
            @RequestHeader(name = SITE, defaultValue = "") String site,
            @RequestHeader(name = DESTINATION, defaultValue = "") String destination) {
        // The console's policy trusts scripts from its own origin. An uploaded one must not count as such.
        if (site.equals("same-origin") && (destination.equals("script") || destination.endsWith("worker")))
            throw Refusal.notFound("The console runs no uploaded script.");
        Asset file = files.find(hash).orElseThrow(() -> Refusal.notFound("There is no asset with this hash."));
        return ResponseEntity.ok()
                .contentType(MediaType.parseMediaType(file.mediaType()))
                .cacheControl(CacheControl.maxAge(Duration.ofDays(365)).immutable())
                .varyBy(SITE, DESTINATION)
                .header(HttpHeaders.ACCESS_CONTROL_ALLOW_ORIGIN, "*")
                .header("X-Content-Type-Options", "nosniff")
                .header(POLICY, "sandbox")
                .body(file.body());
    }

    @Configuration(proxyBeanMethods = false)
    static class Access {
        @Bean
        @Order(-1)
        SecurityFilterChain previewFilesAreOpen(HttpSecurity http) {
            return http.securityMatcher("/_/preview/*", "/_/assets/**")
                    .headers(AbstractHttpConfigurer::disable)
                    .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                    .build();
        }
    }
}
