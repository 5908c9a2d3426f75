package dev.vitrine.web;

import dev.vitrine.model.Refusal;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.TypeMismatchException;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.web.HttpMediaTypeNotSupportedException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.WebRequest;
import org.springframework.web.servlet.mvc.method.annotation.ResponseEntityExceptionHandler;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;

/** Reports every error as RFC 9457 problem details that name the cause. */
@RestControllerAdvice
public class Problems extends ResponseEntityExceptionHandler {
    @ExceptionHandler
    ResponseEntity<Object> refused(Refusal refusal) {
        ProblemDetail problem = ProblemDetail.forStatusAndDetail(refusal.status(), refusal.getMessage());
        refusal.details().forEach(problem::setProperty);
        ResponseEntity.BodyBuilder answer = ResponseEntity.status(refusal.status());
        if (refusal.status() == HttpStatus.SERVICE_UNAVAILABLE) answer.header(HttpHeaders.RETRY_AFTER, "1");
        return answer.body(problem);
    }

    @ExceptionHandler
    ResponseEntity<Object> unreadableQuery(InvalidParameterException e) {
        return refused(new Refusal(HttpStatus.BAD_REQUEST, "The query must be escaped UTF-8. " + e.getMessage()));
    }

    @Override
    protected @Nullable ResponseEntity<Object> handleHttpMessageNotReadable(
            HttpMessageNotReadableException e, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        if (NestedExceptionUtils.getRootCause(e) instanceof Refusal refusal) return refused(refusal);
        if (!(e.getCause() instanceof JacksonException json)) {
            return refused(new Refusal(HttpStatus.BAD_REQUEST, "This request needs a body."));
        }
        var refusal = new Refusal(HttpStatus.BAD_REQUEST, "The body cannot be read: " + json.getOriginalMessage());
        if (json.getLocation() instanceof TokenStreamLocation place && place.getLineNr() > 0) {
            refusal.with("line", place.getLineNr()).with("column", place.getColumnNr());
        }
        return refused(refusal);
    }

    @Override
    protected @Nullable ResponseEntity<Object> handleHttpMediaTypeNotSupported(
            HttpMediaTypeNotSupportedException e, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        String wanted = e.getSupportedMediaTypes().isEmpty()
                ? "application/json"
                : e.getSupportedMediaTypes().getFirst().toString();
        return refused(new Refusal(
                HttpStatus.UNSUPPORTED_MEDIA_TYPE,
                "Send the content itself as the body, with Content-Type: " + wanted + "."));
    }

    @Override
    protected @Nullable ResponseEntity<Object> handleTypeMismatch(
            TypeMismatchException e, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        return NestedExceptionUtils.getRootCause(e) instanceof Refusal refusal
                ? refused(refusal)
                : super.handleTypeMismatch(e, headers, status, request);
    }
}
