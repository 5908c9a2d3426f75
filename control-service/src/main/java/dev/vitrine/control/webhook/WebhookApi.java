package dev.vitrine.control.webhook;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Webhooks")
class WebhookApi {
    private final Webhooks webhooks;

    WebhookApi(Webhooks webhooks) {
        this.webhooks = webhooks;
    }

    @GetMapping("/api/webhooks")
    @Operation(summary = "List the configured webhooks, with how far behind each is and why")
    List<Webhooks.WebhookState> all() {
        return webhooks.states();
    }
}
