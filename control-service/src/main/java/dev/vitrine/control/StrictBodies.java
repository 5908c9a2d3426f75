package dev.vitrine.control;

import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Type;
import java.util.stream.Collectors;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Checks the public API's bodies. A misspelt {@code site} or {@code expiresIn} would mean everywhere, or for ever. */
@RestControllerAdvice(annotations = Tag.class)
class StrictBodies extends RequestBodyAdviceAdapter {
    private static final int MAX_BYTES = 16 << 10;

    @Override
    public boolean supports(MethodParameter parameter, Type type, Class<? extends HttpMessageConverter<?>> converter) {
        return true;
    }

    @Override
    public HttpInputMessage beforeBodyRead(
            HttpInputMessage message,
            MethodParameter parameter,
            Type type,
            Class<? extends HttpMessageConverter<?>> converter)
            throws IOException {
        byte[] body = message.getBody().readNBytes(MAX_BYTES + 1);
        if (body.length > MAX_BYTES) throw Refusal.tooLarge("A body can be at most " + MAX_BYTES + " bytes long.");
        try {
            Json.INPUT
                    .readerFor(parameter.getParameterType())
                    .with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .without(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                    .readValue(body);
        } catch (UnrecognizedPropertyException e) {
            String known = e.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .collect(Collectors.joining(", "));
            throw Refusal.invalid("\"" + e.getPropertyName() + "\" is none of " + known + ".");
        } catch (MismatchedInputException e) {
            throw Refusal.invalid(
                    e.getPath().isEmpty() || e.getPath().getLast().getPropertyName() == null
                            ? "The body, and each step, must be one JSON object."
                            : "\"" + e.getPath().getLast().getPropertyName() + "\" must be " + expected(e) + ".");
        } catch (JacksonException e) {
            throw new HttpMessageNotReadableException(e.getOriginalMessage(), e, message);
        }
        return new HttpInputMessage() {
            @Override
            public InputStream getBody() {
                return new ByteArrayInputStream(body);
            }

            @Override
            public HttpHeaders getHeaders() {
                return message.getHeaders();
            }
        };
    }

    private static String expected(MismatchedInputException mismatch) {
        Class<?> type = mismatch.getTargetType();
        if (type == Double.class) return "a number";
        if (type == Long.class) return "a whole number";
        if (type == Boolean.class) return "true or false";
        return type == String.class ? "text" : "a list";
    }
}
