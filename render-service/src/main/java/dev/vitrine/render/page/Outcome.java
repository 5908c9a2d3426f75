package dev.vitrine.render.page;

import dev.vitrine.render.read.Input;
import dev.vitrine.render.read.Weighed;
import java.util.List;

/** What came of rendering one edition for one URL. It holds for as long as its inputs do. */
sealed interface Outcome extends Weighed permits FinishedPage, Outcome.Absent, Outcome.Failed {
    /** The cache's entry and key, and the input that only this outcome keeps alive. */
    int OVERHEAD = 500;

    /** What an outcome was built from. */
    record Basis(Edition.Identity edition, List<Input> inputs, RuleUse rules) {
        int weight() {
            return OVERHEAD + 8 * inputs.size();
        }
    }

    Basis basis();

    @Override
    default int weight() {
        return basis().weight();
    }

    /** The record that the URL names does not exist. */
    record Absent(Basis basis) implements Outcome {}

    /** The template failed on this data. That is kept too, or every request would pay for the failure again. */
    record Failed(Basis basis, String reason) implements Outcome {}
}
