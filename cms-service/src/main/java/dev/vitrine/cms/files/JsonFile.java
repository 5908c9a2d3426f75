package dev.vitrine.cms.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.cms.catalog.CatalogLimits;
import dev.vitrine.cms.catalog.Fields;
import dev.vitrine.cms.catalog.JsonLines;
import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;
import org.springframework.core.NestedExceptionUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Products as JSON Lines, as a JSON array, or as an array under {@code products}. A row is the line where one begins. */
final class JsonFile {
    private static final Pattern START = Pattern.compile("\\s*+(\\{\\s*+[\"}]|\\[\\s*+[{\\]])");
    private static final Pattern WRAPPED =
            Pattern.compile("\\s*+\\{\\s*+\"(products|items|data|records)\"\\s*+:\\s*+\\[");

    /** A first line that is more than an opening brace, and ends with a closing one or is too long to tell. */
    private static final Pattern LINES = Pattern.compile("\\s*+\\{[^\\r\\n]*(\\}\\h*[\\r\\n]|\\z|[\\r\\n]+\\{\")");

    private final CatalogLimits limits;
    private final Import result;
    private final WholeRecords records;

    private JsonFile(CatalogLimits limits, Import result, WholeRecords records) {
        this.limits = limits;
        this.result = result;
        this.records = records;
    }

    static boolean startsLikeOne(String start) {
        return START.matcher(start).lookingAt();
    }

    /** {@code start} is the file's first characters. */
    static void read(InputStream file, Charset charset, String start, CatalogLimits limits, Import result)
            throws IOException {
        try (var records = new WholeRecords(result)) {
            var reader = new JsonFile(limits, result, records);
            boolean wrapped = WRAPPED.matcher(start).lookingAt();
            if (charset.equals(UTF_8) && !wrapped && LINES.matcher(start).lookingAt()) {
                JsonLines.read(file, limits, reader::add, reader::report);
            } else {
                reader.stream(new BufferedReader(new InputStreamReader(file, charset.newDecoder())), charset, wrapped);
            }
            records.finish();
        }
    }

    private void add(String json, long line) {
        try {
            records.add(line, JsonProduct.of(json, result), List.of());
        } catch (Refusal refusal) {
            report(refusal, line);
        }
    }

    private void report(Refusal refusal, long line) {
        result.problems().add(line, null, refusal.getMessage());
    }

    private void stream(Reader text, Charset charset, boolean wrapped) throws IOException {
        try {
            text.mark(1);
            if (text.read() != '\uFEFF') text.reset();
            try (JsonParser parser = Json.INPUT.createParser(text)) {
                if (wrapped) {
                    parser.nextToken();
                    parser.nextToken();
                }
                while (parser.nextToken() instanceof JsonToken token) {
                    if (token != JsonToken.START_ARRAY) copy(parser);
                    else while (parser.nextToken() != JsonToken.END_ARRAY) copy(parser);
                    if (wrapped) return;
                }
            }
        } catch (CharacterCodingException _) {
            result.problems().addFatal(1, null, CsvTable.notIn(charset));
        } catch (JacksonException e) {
            boolean garbled = NestedExceptionUtils.getRootCause(e) instanceof CharacterCodingException;
            long line = e.getLocation() == null ? 1 : Math.max(e.getLocation().getLineNr(), 1);
            result.problems()
                    .addFatal(
                            line,
                            null,
                            garbled
                                    ? CsvTable.notIn(charset)
                                    : Fields.refusalOf(e).getMessage());
        }
    }

    private void copy(JsonParser parser) {
        long line = parser.currentTokenLocation().getLineNr();
        var json = new StringWriter();
        try (JsonGenerator out = Json.MAPPER.createGenerator(json)) {
            for (int depth = 0; ; parser.nextToken()) {
                JsonToken token = parser.currentToken();
                if (token.isStructStart()) depth++;
                if (token.isStructEnd()) depth--;
                if (json.getBuffer().length() <= limits.recordBytes()) Fields.copyToken(parser, out);
                if (depth == 0) break;
            }
        }
        if (json.getBuffer().length() > limits.recordBytes())
            result.problems().add(line, null, limits.recordTooLarge());
        else add(json.toString(), line);
    }
}
