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

    private static final Pattern FORM_REFERENCE = Pattern.compile("\"\\$ref\"\\s*:\\s*\"([^\"#]++)");

    private TemplateOrder() {}

    static List<ShopFile> fragmentsFirst(List<ShopFile> templates) {
        return usedFirst(templates, REFERENCE);
    }

    /** The same holds for forms, and those that they refer to. */
    static List<ShopFile> referredFirst(List<ShopFile> forms) {
        return usedFirst(forms, FORM_REFERENCE);
    }

    private static List<ShopFile> usedFirst(List<ShopFile> files, Pattern reference) {
        var waiting = new LinkedHashMap<String, ShopFile>();
        files.forEach(file -> waiting.put(file.name(), file));
        var ordered = new ArrayList<ShopFile>();
        files.forEach(file -> place(file.name(), reference, waiting, ordered));
        return ordered;
    }

    private static void place(String name, Pattern reference, Map<String, ShopFile> waiting, List<ShopFile> ordered) {
        var file = waiting.remove(name);
        if (file == null) return;
        reference
                .matcher(file.text())
                .results()
                .forEach(used -> place(used.group(1).replaceFirst("\\.html$", ""), reference, waiting, ordered));
        ordered.add(file);
    }
}
