package dev.vitrine.control.explain;

import dev.vitrine.model.page.PageUrl;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Fleet")
class ExplainApi {
    record Explained(List<Answer> nodes) {}

    private final Inquiry inquiry;

    ExplainApi(Inquiry inquiry) {
        this.inquiry = inquiry;
    }

    @GetMapping("/api/explain")
    @Operation(
            summary = "Ask every live node which version it would serve, by which rule and from which tier",
            description =
                    "`visitor` is a value of the cookie `vitrine_visitor`. A node that does not answer has `error`.")
    Explained explain(@RequestParam String url, @RequestParam @Nullable String visitor) {
        // Nodes ignore a query, and an SRE pastes what a shopper sent.
        PageUrl asked = PageUrl.parse(url.split("[?#]", 2)[0]);
        return new Explained(inquiry.ask(asked, visitor, _ -> true, Inquiry.TIMEOUT));
    }
}
