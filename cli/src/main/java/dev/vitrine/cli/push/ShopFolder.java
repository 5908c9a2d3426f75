package dev.vitrine.cli.push;

import dev.vitrine.cli.CommandFailure;
import dev.vitrine.model.page.PageUrl;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A shop kept as files, each list in the order in which to send it. Reading it finds every fault that needs no CMS. */
record ShopFolder(
        List<ShopFile> assets,
        List<ShopFile> templates,
        List<ShopFile> forms,
        List<CatalogFile> catalog,
        List<SiteFile> sites,
        List<PageFile> pages) {
    private static final String TEMPLATE = ".html";
    private static final String FORM = ".form.json";

    static ShopFolder read(Path folder) {
        if (!Files.isDirectory(folder)) throw new CommandFailure(folder + " is not a folder.");
        var shop = new ShopFolder(
                list(folder.resolve("assets"), ""),
                TemplateOrder.fragmentsFirst(list(folder.resolve("templates"), TEMPLATE, FORM)),
                TemplateOrder.referredFirst(list(folder.resolve("templates"), FORM, TEMPLATE)),
                list(folder.resolve("catalog"), ".jsonl").stream()
                        .map(CatalogFile::new)
                        .sorted(Comparator.comparing(CatalogFile::holdsProducts))
                        .toList(),
                list(folder.resolve("sites"), ".json").stream()
                        .map(SiteFile::read)
                        .toList(),
                list(folder.resolve("pages"), ".json").stream()
                        .map(PageFile::read)
                        .toList());
        if (shop.assets.isEmpty()
                && shop.templates.isEmpty()
                && shop.catalog.isEmpty()
                && shop.sites.isEmpty()
                && shop.pages.isEmpty()) {
            throw new CommandFailure(folder + " has no files in templates/, assets/, pages/, sites/ or catalog/.");
        }
        var assetNames = shop.assets.stream().map(ShopFile::name).collect(Collectors.toSet());
        shop.catalog.forEach(file -> file.check(assetNames));
        shop.requireDistinctUrls();
        return shop;
    }

    private void requireDistinctUrls() {
        var seen = new HashMap<PageUrl, PageFile>();
        for (var page : pages) {
            var other = seen.put(page.url(), page);
            if (other != null)
                throw page.file()
                        .problem("Its URL is also that of " + other.file().path() + ".");
        }
    }

    /** The files with this extension. Beside them may stand notes, and files with the other extensions. */
    private static List<ShopFile> list(Path part, String extension, String... others) {
        if (Files.notExists(part, LinkOption.NOFOLLOW_LINKS)) return List.of();
        var files = new ArrayList<ShopFile>();
        try (var paths = Files.walk(part)) {
            for (var path : paths.sorted().toList()) {
                var name = part.relativize(path).toString().replace(File.separatorChar, '/');
                if (name.startsWith(".") || name.contains("/.")) continue;
                // A link in someone else's theme could otherwise publish any file of this machine.
                if (Files.isSymbolicLink(path))
                    throw new CommandFailure(path + ": Links are not followed. Put a copy here.");
                if (Files.isDirectory(path)) continue;
                if (name.endsWith(extension)) {
                    files.add(new ShopFile(path, name.substring(0, name.length() - extension.length())));
                } else if (!name.endsWith(".md") && Arrays.stream(others).noneMatch(name::endsWith)) {
                    var allowed = Stream.concat(Stream.of(extension), Arrays.stream(others));
                    throw new CommandFailure(path + ": Files in this folder must end in "
                            + allowed.collect(Collectors.joining(" or ")) + ".");
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw new CommandFailure(part + " cannot be read: " + e.getMessage());
        }
        return List.copyOf(files);
    }
}
