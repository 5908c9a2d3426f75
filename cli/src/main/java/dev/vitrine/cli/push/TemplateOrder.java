package dev.vitrine.cli.push;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The CMS compiles a template as it is saved, so the templates whose fragments it uses must be there before it. */
final class TemplateOrder {
    private static final Pattern REFERENCE =
            Pattern.compile("(?:~\\{|th[:-](?:replace|insert)\\s*=\\s*[\"'])[\\s']*+([\\p{L}\\p{N}_./-]++)");

    private TemplateOrder() {}

    static List<ShopFile> fragmentsFirst(List<ShopFile> templates) {
        var waiting = new LinkedHashMap<String, ShopFile>();
        templates.forEach(template -> waiting.put(template.name(), template));
        var ordered = new ArrayList<ShopFile>();
        templates.forEach(template -> place(template.name(), waiting, ordered));
        return ordered;
    }

    private static void place(String name, Map<String, ShopFile> waiting, List<ShopFile> ordered) {
        var template = waiting.remove(name);
        if (template == null) return;
        REFERENCE
                .matcher(template.text())
                .results()
                .forEach(used -> place(used.group(1).replaceFirst("\\.html$", ""), waiting, ordered));
        ordered.add(template);
    }
}
