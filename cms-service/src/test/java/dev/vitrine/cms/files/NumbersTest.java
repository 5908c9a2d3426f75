package dev.vitrine.cms.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            19.90       | ""    | 19.90
            19,90       | ""    | 19.90
            .5          | ""    | 0.5
            １９．９０  | ""    | 19.90
            0,500       | ""    | 0.500
            $1,299.00   | ""    | 1299.00
            1.299,00 €  | ""    | 1299.00
            1 299,5     | ""    | 1299.5
            1'299.50    | ""    | 1299.50
            1,29,999.00 | ""    | 129999.00
            1,299       | 19.90 | 1299
            1,299       | 19,90 | 1.299
            1.299       | 19,90 | 1299
            1.299       | 19.90 | 1.299
            """)
    void aPriceKeepsItsDigits(String cell, String other, String expected) {
        var numbers = new Numbers(false);
        numbers.observe(other);

        assertThat(numbers.price(cell)).hasToString(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,299   | true  | could be 1299 or 1.299
            1.299   | false | could be 1299 or 1.299
            -5      | true  | cannot be negative
            1,2,3   | true  | not a number
            1.2E+07 | true  | rounded
            free    | true  | not a number
            """)
    void whatIsUnclearIsRefused(String cell, boolean pointIsUsual, String cause) {
        assertThatThrownBy(() -> new Numbers(pointIsUsual).price(cell)).hasMessageContaining(cause);
    }
}
