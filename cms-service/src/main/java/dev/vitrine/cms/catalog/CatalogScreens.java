package dev.vitrine.cms.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.vitrine.backoffice.Audit;
import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.console.MenuEntry;
import dev.vitrine.cms.console.Policy;
import dev.vitrine.cms.console.Section;
import dev.vitrine.cms.console.Texts;
import dev.vitrine.cms.console.Toasts;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.RecordId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.util.UriUtils;

@Controller
@RequestMapping("/console/catalog")
final class CatalogScreens {
    private static final String PRODUCT = "product";
    private static final int PAGE = 50;
    private static final int CHOICES = 500;

    private final Catalog catalog;
    private final DemoRecords demo;
    private final Policy policy;
    private final Texts texts;
    private final Toasts toasts;
    private final Audit audit;

    CatalogScreens(Catalog catalog, DemoRecords demo, Policy policy, Texts texts, Toasts toasts, Audit audit) {
        this.catalog = catalog;
        this.demo = demo;
        this.policy = policy;
        this.texts = texts;
        this.toasts = toasts;
        this.audit = audit;
    }

    @Bean
    static MenuEntry catalogEntry() {
        return new MenuEntry(Section.CATALOG, Permission.VIEW);
    }

    @GetMapping
    String list(@RequestParam(defaultValue = "") String q, @RequestParam(defaultValue = "") String after, Model model) {
        Catalog.Found found = catalog.search(PRODUCT, q, after, PAGE);
        String first = "/console/catalog?q=" + UriUtils.encode(q, UTF_8);
        policy.allowShop("img-src");
        model.addAttribute("q", q)
                .addAttribute(
                        "products",
                        found.records().stream().map(ProductLine::of).toList())
                .addAttribute("first", after.isEmpty() ? null : first)
                .addAttribute(
                        "next",
                        found.next() instanceof String next ? first + "&after=" + UriUtils.encode(next, UTF_8) : null)
                .addAttribute("demo", demo.arePresent());
        return "catalog/list";
    }

    /** Without an id, the form of a new product. */
    @GetMapping("/product")
    String edit(@RequestParam(required = false) @Nullable String id, Model model) {
        String json = id == null ? "{}" : stored(id);
        policy.allowShop("img-src");
        model.addAttribute("id", id)
                .addAttribute("form", new ProductForm(json))
                .addAttribute("line", id == null ? null : ProductLine.of(json))
                .addAttribute("categories", choices("category"))
                .addAttribute("brands", choices("brand"));
        return "catalog/product";
    }

    @PostMapping("/product")
    @Needs(Permission.CATALOG)
    String save(@RequestParam String id, @RequestParam MultiValueMap<String, String> form, Model model) {
        boolean isNew = form.containsKey("new");
        if (!RecordId.isValid(id)) throw texts.invalid("id", "catalog.invalid.id");
        var record = new RecordId(PRODUCT, id);
        if (isNew && catalog.find(record).isPresent()) throw texts.invalid("id", "catalog.invalid.taken");
        String before = isNew ? null : stored(id);
        Fields fields = before == null ? new Fields() : Fields.of(before);
        fields.put(Intake.ID, id);
        List<ProductForm.Conflict> conflicts =
                new ProductForm(before == null ? "{}" : before).apply(form, fields, texts);
        if (!conflicts.isEmpty()) {
            model.addAttribute("conflicts", conflicts);
            return "catalog/parts :: conflicts";
        }
        catalog.swap(record, before, fields);
        audit.record("catalog.edit", record, "");
        toasts.show("catalog.saved");
        return "redirect:/console/catalog/product?id=" + UriUtils.encode(id, UTF_8);
    }

    @PostMapping("/product/delete")
    @Needs(Permission.CATALOG)
    String delete(@RequestParam String id) {
        var record = new RecordId(PRODUCT, id);
        catalog.delete(record);
        audit.record("catalog.delete", record, "");
        toasts.show("catalog.deleted");
        return "redirect:/console/catalog";
    }

    private String stored(String id) {
        return catalog.find(new RecordId(PRODUCT, id))
                .orElseThrow(() -> Refusal.notFound(texts.get("catalog.unknown", id)));
    }

    /** Names by id. */
    private Map<String, String> choices(String kind) {
        Map<String, String> names = new LinkedHashMap<>();
        for (CatalogMapper.Row row : catalog.firstOf(kind, CHOICES)) {
            names.put(
                    row.id(),
                    Objects.requireNonNullElse(
                            Fields.of(requireNonNull(row.body())).text("name"), row.id()));
        }
        return names;
    }
}
