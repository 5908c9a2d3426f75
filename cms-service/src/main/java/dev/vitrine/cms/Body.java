package dev.vitrine.cms;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.http.HttpStatus;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** The body of a request, read up to a limit and no further. */
public final class Body {
    private final @Nullable String contentType;
    private final byte[] bytes;

    private Body(@Nullable String contentType, byte[] bytes) {
        this.contentType = contentType;
        this.bytes = bytes;
    }

    public static Body read(HttpServletRequest request, long limit, Supplier<Refusal> tooLarge) throws IOException {
        if (request.getContentLengthLong() > limit) throw tooLarge.get();
        InputStream stream = request.getInputStream();
        byte[] bytes = stream.readNBytes((int) Math.min(limit, Integer.MAX_VALUE));
        if (stream.read() >= 0) throw tooLarge.get();
        return new Body(request.getContentType(), bytes);
    }

    public static Body read(HttpServletRequest request, long limit) throws IOException {
        return read(request, limit, () -> Refusal.tooLarge("This body can be at most " + limit + " bytes long."));
    }

    public byte[] bytes() {
        return bytes;
    }

    public @Nullable MediaType mediaType() {
        try {
            return contentType == null ? null : MediaType.parseMediaType(contentType);
        } catch (InvalidMediaTypeException e) {
            throw new Refusal(HttpStatus.UNSUPPORTED_MEDIA_TYPE, e.getMessage() + ".");
        }
    }

    /** In the charset that the request names, or else UTF-8, without a byte-order mark. */
    public String text() {
        Charset charset =
                mediaType() instanceof MediaType type && type.getCharset() instanceof Charset named ? named : UTF_8;
        ByteBuffer input = ByteBuffer.wrap(bytes);
        try {
            return withoutMark(charset.newDecoder().decode(input).toString());
        } catch (CharacterCodingException _) {
            String before = withoutMark(new String(bytes, 0, input.position(), charset));
            long line = 1 + before.chars().filter(c -> c == '\n').count();
            int column = before.length() - before.lastIndexOf('\n');
            throw Refusal.invalid(
                            "Line %d, column %d is not %s. Save the file as UTF-8, or name its charset in Content-Type."
                                    .formatted(line, column, charset))
                    .with("line", line)
                    .with("column", column);
        }
    }

    /** A member that the type does not have is refused: a misspelt one would silently change what is done. */
    public <T> T json(Class<T> type) {
        try {
            T value = Json.INPUT
                    .readerFor(type)
                    .with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .readValue(text());
            if (value == null) throw Refusal.invalid("The body must be a JSON object.");
            return value;
        } catch (JacksonException e) {
            throw NestedExceptionUtils.getRootCause(e) instanceof Refusal refusal ? refusal : unreadable(e);
        }
    }

    private static Refusal unreadable(JacksonException failure) {
        Refusal refusal = switch (failure) {
            case UnrecognizedPropertyException e ->
                Refusal.invalid("The body cannot have \"%s\". It can have %s."
                        .formatted(
                                e.getPropertyName(),
                                e.getKnownPropertyIds().stream()
                                        .map(String::valueOf)
                                        .sorted()
                                        .collect(Collectors.joining(", "))));
            case MismatchedInputException e
            when !e.getPath().isEmpty() ->
                Refusal.invalid("\"%s\" must be %s."
                        .formatted(
                                e.getPath().getLast().getPropertyName(),
                                e.getTargetType() instanceof Class<?> target && Map.class.isAssignableFrom(target)
                                        ? "an object"
                                        : e.getTargetType() instanceof Class<?> target
                                                        && List.class.isAssignableFrom(target)
                                                ? "a list"
                                                : "text"));
            case MismatchedInputException _ -> Refusal.invalid("The body must be one JSON object.");
            default ->
                new Refusal(HttpStatus.BAD_REQUEST, "The body cannot be read as JSON: " + failure.getOriginalMessage());
        };
        if (failure.getLocation() instanceof TokenStreamLocation place && place.getLineNr() > 0) {
            refusal.with("line", place.getLineNr()).with("column", place.getColumnNr());
        }
        return refusal;
    }

    private static String withoutMark(String text) {
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
}
