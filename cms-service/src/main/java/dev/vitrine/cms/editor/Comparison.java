package dev.vitrine.cms.editor;

import dev.vitrine.cms.form.Differences;
import dev.vitrine.cms.form.Field;
import dev.vitrine.cms.template.SourceDiff;
import dev.vitrine.model.page.FrozenTemplate;
import java.util.List;
import java.util.Map;

/**
 * How one version of a page differs from another.
 *
 * @param more how many further differences in the data are not listed
 * @param assets the paths of the templates' assets that are other files now
 */
public record Comparison(List<Differences.Difference> data, int more, List<SourceDiff> sources, List<String> assets) {
    private static final int MAX_LISTED = 200;

    /** Of a page that had no version before, only the data is listed: all its templates would be. */
    static Comparison of(Field form, Content before, Content after) {
        List<Differences.Difference> data = Differences.between(form, before.data(), after.data());
        FrozenTemplate was = before.equals(Content.NOTHING) ? after.template() : before.template();
        return new Comparison(
                data.stream().limit(MAX_LISTED).toList(),
                Math.max(0, data.size() - MAX_LISTED),
                SourceDiff.between(was.sources(), after.template().sources()),
                after.template().assets().entrySet().stream()
                        .filter(asset ->
                                !asset.getValue().equals(was.assets().getOrDefault(asset.getKey(), asset.getValue())))
                        .map(Map.Entry::getKey)
                        .toList());
    }

    public boolean isEmpty() {
        return data.isEmpty() && sources.isEmpty() && assets.isEmpty();
    }
}
