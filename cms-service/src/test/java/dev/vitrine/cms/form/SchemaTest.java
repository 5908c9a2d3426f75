package dev.vitrine.cms.form;

import static dev.vitrine.cms.form.Samples.PAGE;
import static dev.vitrine.cms.form.Samples.data;
import static dev.vitrine.cms.form.Samples.form;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vitrine.model.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'type': 'string', 'minLength': 2}        | '😀'                   | minLength
            {'type': 'string', 'maxLength': 1}        | '😀'                   |
            {'type': 'string'}                        | 3                      | type
            {'format': 'uri-reference'}               | '/sale?x=1'            |
            {'format': 'uri-reference'}               | 'https://shop.example' |
            {'format': 'uri-reference'}               | 'www.shop.example'     | link
            {'format': 'uri-reference'}               | 'javascript:alert(1)'  | link
            {'format': 'date'}                        | '2027-02-30'           | date
            {'format': 'date-time'}                   | '2027-02-03T10:00:00Z' |
            {'format': 'date-time'}                   | '2027-02-03T10:00'     | date
            {'type': 'integer'}                       | 2.5                    | integer
            {'type': 'integer', 'maximum': 3}         | 3.0                    |
            {'type': 'number', 'minimum': 1}          | 0.99                   | minimum
            {'type': 'number'}                        | '1,5'                  | number
            {'enum': ['a', 2]}                        | 2                      |
            {'oneOf': [{'const': 'a', 'title': 'A'}]} | 'A'                    | choice
            {'format': 'image'}                       | 'a.png'                | type
            {'format': 'product'}                     | {'$product': '7'}      |
            {'type': 'array', 'maxItems': 1, 'items': {'type': 'boolean'}} | [true, false] | maxItems
            """)
    void aValueIsHeldToItsField(String schema, String value, String broken) {
        Field form = form("{'type': 'object', 'properties': {'it': " + schema + "}}");
        assertThat(Flaws.in(form, data("{'it': " + value + "}")))
                .extracting(Flaws.Flaw::rule)
                .containsExactlyElementsOf(Stream.ofNullable(broken).toList());
    }

    @Test
    void aFlawNamesItsPlaceAndWhatTheFormDoesNotKnowIsNone() {
        var flaws = Flaws.in(PAGE, data("{'other': 1, 'sections': [{'type': 'video'}, {'type': 'hero', 'title': 7}]}"));
        assertThat(flaws)
                .containsExactly(
                        new Flaws.Flaw("/title", List.of("Title"), "required", null),
                        new Flaws.Flaw("/sections/1/title", List.of("Sections", "Hero 2", "Title"), "type", null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type': 'string', 'pattern': 'a+'}     | at #/pattern: forms do not have the keyword "pattern"
            {'format': 'email'}                     | at #/format: the formats are asset, date
            {'type': 'array'}                       | at #/items: a schema, which is an object, must stand here
            {'$ref': 'other'}                       | there is no form other
            {'$ref': '#/$defs/none'}                | has nothing at #/$defs/none
            {'$ref': '#'}                           | go round in a circle
            {'type': 'object', 'required': ['a']}   | at #/required/0
            {'type': 'object', 'properties': {'a': {'$ref': '#'}}} | contain themselves
            {'type': 'array', 'items': {'oneOf': [{'type': 'object', 'properties': {}}]}} | a section needs the property "type"
            """)
    void aSchemaThatCannotBeDrawnIsRefusedAtItsPlace(String schema, String message) {
        assertThatThrownBy(() -> form(schema)).isInstanceOf(Refusal.class).hasMessageContaining(message);
    }

    @Test
    void referencesThatMultiplyAreRefusedQuickly() {
        String levels = IntStream.range(0, 20)
                .mapToObj(i -> "'d" + i
                        + "': {'type': 'object', 'properties': {'a': NEXT, 'b': NEXT, 'c': NEXT}}"
                                .replace("NEXT", "{'$ref': '#/$defs/d" + (i + 1) + "'}"))
                .collect(Collectors.joining(","));
        assertThatThrownBy(() -> form("{'$ref': '#/$defs/d0', '$defs': {" + levels + ", 'd20': {'type': 'string'}}}"))
                .hasMessageContaining("at most 5000 fields");
    }

    @Test
    void aTitleBesideAReferenceWinsOverItsTranslationThere() {
        Field form = form("""
                {'type': 'object', '$defs': {'t': {'type': 'string', 'title': 'Text', 'x-title': {'zh': '文字'}}},
                 'properties': {'a': {'$ref': '#/$defs/t'}, 'b': {'$ref': '#/$defs/t', 'title': 'Own'},
                                'endsAt': {'format': 'date'}}}""", Locale.SIMPLIFIED_CHINESE);
        assertThat(form.members().values()).extracting(Field::title).containsExactly("文字", "Own", "Ends at");
    }

    @Test
    void richTextIsSanitisedWhateverShapeItComesIn() {
        var clean = RichText.sanitise(PAGE, data("""
                {'title': '<script>', 'sections': [{'type': 'text', 'html': '<p onclick=x()>Hi<script>x()</script>'},
                 {'type': 'text', 'html': [{'<script>x()</script>a': '<img src=x onerror=x()>'}]}]}"""));
        assertThat(clean.get("title")).isEqualTo("<script>");
        assertThat(clean.get("sections").toString()).contains("<p>Hi</p>").doesNotContain("x()");
    }

    @Test
    void dataWithoutAFormGetsOneThatItFits() {
        var data = data(
                "{'n': 1.5, 'on': true, 'pic': {'$asset': 'a.png'}, 'cards': [{'$product': '1'}], 'rows': [{'a': 'x'}, {'b': 2}]}");
        Field form = InferredForm.of("", data);
        assertThat(form.members().values())
                .extracting(Field::widget)
                .containsExactly(Widget.NUMBER, Widget.SWITCH, Widget.ASSET, Widget.LIST, Widget.LIST);
        assertThat(form.members().get("rows").item().members()).containsOnlyKeys("a", "b");
        assertThat(Flaws.in(form, data)).isEmpty();
    }
}
