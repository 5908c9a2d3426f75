package dev.vitrine.cms.pipeline;

import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.Lane;
import dev.vitrine.model.catalog.Pipeline;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.web.Addresses;
import dev.vitrine.web.Peers;
import java.time.Duration;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.client.RestClientException;
import org.springframework.web.client.RestClientResponseException;

/** Calls the heterogeneous worker, and passes its refusals on as they are. */
@Component
final class Worker {
    private static final Duration TIMEOUT = Duration.ofSeconds(20);

    private final Pipeline pipeline;

    Worker(Peers peers, Addresses addresses) {
        this.pipeline = peers.client(Pipeline.class, addresses.pipelineUrl().toString(), TIMEOUT);
    }

    <T> T ask(Function<Pipeline, T> call) {
        try {
            return call.apply(pipeline);
        } catch (RestClientException e) {
            throw refusal(e);
        }
    }

    void tell(Consumer<Pipeline> call) {
        ask(each -> {
            call.accept(each);
            return true;
        });
    }

    Pipeline.Accepted refresh(RecordId id) {
        return ask(each -> each.changes(Lane.HIGH.label(), Json.write(Change.of(id))));
    }

    private static Refusal refusal(RestClientException e) {
        if (e instanceof RestClientResponseException answer
                && Set.of(404, 422, 503).contains(answer.getStatusCode().value())
                && answer.getResponseHeaders() != null
                && MediaType.APPLICATION_PROBLEM_JSON.equalsTypeAndSubtype(
                        answer.getResponseHeaders().getContentType())) {
            return new Refusal(
                    HttpStatus.valueOf(answer.getStatusCode().value()),
                    Json.MAPPER
                            .readTree(answer.getResponseBodyAsByteArray())
                            .path("detail")
                            .asString(""));
        }
        return Refusal.unavailable(
                "The heterogeneous worker does not answer: " + NestedExceptionUtils.getMostSpecificCause(e));
    }
}
