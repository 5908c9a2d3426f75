package dev.vitrine.cms.publish;

import dev.vitrine.catalog.PageModel;
import dev.vitrine.catalog.Schema;
import dev.vitrine.cms.PublishSettings;
import dev.vitrine.cms.catalog.CatalogRecords;
import dev.vitrine.cms.site.Sites;
import dev.vitrine.cms.template.Templates;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.templating.Output;
import dev.vitrine.templating.Plan;
import dev.vitrine.templating.Scope;
import dev.vitrine.templating.TemplateException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Renders a page on the catalogue's real records before it goes out, just as a render node would. */
@Component
public class Trials {
    record Outcome(int count, List<Receipt.FailedTrial> failures) {}

    private final Schema schema;
    private final CatalogRecords records;
    private final Sites sites;
    private final int samples;

    Trials(Schema schema, CatalogRecords records, Sites sites, PublishSettings settings) {
        this.schema = schema;
        this.records = records;
        this.sites = sites;
        this.samples = settings.trials();
    }

    /** The page as it would be served; a pattern's on one record. */
    public String html(PageUrl url, Plan plan, Map<String, @Nullable Object> data) {
        String id = url.kind() instanceof String kind
                ? records.sampleIds(kind, 1).stream().findFirst().orElse(null)
                : null;
        Scope scope = new PageModel(schema, url, data, plan)
                .scope(id, sites.setting(url), records)
                .join()
                .orElseThrow(() -> Refusal.notFound("The catalogue has no record to show at " + url + "."));
        var output = new Output();
        try {
            plan.render(scope, output);
        } catch (TemplateException fault) {
            throw Templates.refusal(fault.getMessage(), fault);
        }
        return output.toString();
    }

    /** Refuses if there are trials and all fail. One odd product does not hold back a page that works for the rest. */
    Outcome run(PageUrl url, Plan plan, Map<String, @Nullable Object> data) {
        var model = new PageModel(schema, url, data, plan);
        PageModel.Setting setting = sites.setting(url);
        List<@Nullable String> ids = new ArrayList<>();
        if (url.kind() instanceof String kind) ids.addAll(records.sampleIds(kind, samples));
        else ids.add(null);

        var output = new Output();
        List<Receipt.FailedTrial> failures = new ArrayList<>();
        TemplateException first = null;
        int count = 0;
        for (String id : ids) {
            Optional<Scope> scope = model.scope(id, setting, records).join();
            if (scope.isEmpty()) continue;
            count++;
            try {
                plan.render(scope.get(), output);
            } catch (TemplateException fault) {
                if (first == null) first = fault;
                failures.add(Receipt.FailedTrial.of(id, fault));
            }
        }
        if (first != null && failures.size() == count) {
            throw Templates.refusal("Every trial render of " + url + " failed. " + first.getMessage(), first)
                    .with("failures", failures);
        }
        return new Outcome(count, failures);
    }
}
