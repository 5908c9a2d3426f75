package dev.vitrine.cms.asset;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.Asset;
import dev.vitrine.model.page.UrlPaths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriUtils;

/**
 * Gives assets their immutable URLs, as they are now. A stylesheet's references are replaced by such URLs, which makes a
 * new file with a hash of its own: a changed font changes the stylesheet's URL, and an old release keeps the old font.
 *
 * <p>It only reads. {@link Assets#keep} stores the files that it has made.
 */
public final class Linker {
    /** After a picture's path, asks for all its variants, as the attribute of this name lists them. */
    static final String SRCSET = "?srcset";

    /** After a picture's path, and before a number, asks for the narrowest variant that is at least so wide. */
    static final String WIDTH = "?width=";

    private static final Pattern SIZED = Pattern.compile("(.+)\\?(?:srcset|width=([0-9]{1,6}))");
    private static final String ROOT = "/assets/";
    private static final int MAX_ASSETS = 10_000;
    private static final int MAX_DEPTH = 32;
    private static final int MAX_MISSING = 100;
    private static final long MAX_STYLESHEET_BYTES = 32 << 20;

    private static final Pattern LOCAL =
            Pattern.compile("(?!//|[A-Za-z][A-Za-z0-9+.-]*+:)([^?#]++)(.*)", Pattern.DOTALL);
    private static final Pattern STRAY_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");

    /** A stylesheet's reference to an asset that has not been uploaded. */
    public record Missing(String stylesheet, int line, String path) {}

    private final AssetMapper mapper;
    private final AssetFiles files;
    private final Map<String, Optional<String>> urls = new HashMap<>();
    private final SequencedSet<String> open = new LinkedHashSet<>();
    private final List<Missing> missing = new ArrayList<>();
    private final Map<String, Asset> made = new TreeMap<>();
    private long stylesheetBytes;

    Linker(AssetMapper mapper, AssetFiles files) {
        this.mapper = mapper;
        this.files = files;
    }

    /** Empty if nothing was uploaded under this path. */
    public Optional<String> url(String path) {
        Optional<String> url = urls.get(path);
        if (url != null) return url;
        if (urls.size() >= MAX_ASSETS)
            throw Refusal.invalid("One page or stylesheet can use at most " + MAX_ASSETS + " assets.");
        url = Optional.ofNullable(mapper.entry(path))
                .map(entry -> Asset.url(entry.isStylesheet() ? link(entry) : entry.hash(), path))
                .or(() -> sized(path));
        urls.put(path, url);
        return url;
    }

    /** Refuses if a stylesheet that was asked for refers to something that is not there. */
    public void requireComplete() {
        if (missing.isEmpty()) return;
        Missing first = missing.getFirst();
        throw Refusal.invalid("Stylesheet %s, line %d: there is no asset %s. Upload it, or remove the reference."
                        .formatted(first.stylesheet(), first.line(), first.path()))
                .with("missing", missing());
    }

    List<Missing> missing() {
        return List.copyOf(missing);
    }

    /** By hash, so that two transactions take their locks in one order. */
    Map<String, Asset> made() {
        return made;
    }

    /** The path, and the reference to each of its variants. */
    List<String> sizes(String path) {
        Stream<String> variants = Optional.ofNullable(mapper.entry(path)).stream()
                .flatMap(entry -> mapper.variants(entry.hash()).stream())
                .map(variant -> path + WIDTH + variant.width());
        return Stream.concat(Stream.of(path), variants).toList();
    }

    /** A file without variants stands for itself at every size. */
    private Optional<String> sized(String reference) {
        Matcher parts = SIZED.matcher(reference);
        if (!parts.matches() || !(mapper.entry(parts.group(1)) instanceof AssetEntry entry)) return Optional.empty();
        List<AssetMapper.Variant> variants = mapper.variants(entry.hash());
        if (variants.isEmpty()) return Optional.of(entry.url());
        if (parts.group(2) == null) {
            return Optional.of(variants.stream()
                    .map(each -> Asset.url(each.variant(), entry.path()) + " " + each.width() + "w")
                    .collect(Collectors.joining(", ")));
        }
        return Optional.of(variantUrl(entry, variants, Integer.parseInt(parts.group(2))));
    }

    static String variantUrl(AssetEntry entry, List<AssetMapper.Variant> variants, int width) {
        return variants.stream()
                .filter(each -> each.width() >= width)
                .findFirst()
                .map(each -> Asset.url(each.variant(), entry.path()))
                .orElse(entry.url());
    }

    private String link(AssetEntry stylesheet) {
        String path = stylesheet.path();
        if (!open.add(path)) {
            throw Refusal.invalid("Stylesheets cannot import each other in a circle: " + String.join(" → ", open)
                    + " → " + path + ".");
        }
        if (open.size() > MAX_DEPTH)
            throw Refusal.invalid(
                    "Stylesheets can import each other at most " + MAX_DEPTH + " deep; " + path + " is deeper.");
        byte[] source = files.find(stylesheet.hash()).orElseThrow().body();
        var linked =
                new Asset(stylesheet.mediaType(), Stylesheet.link(source, (url, line) -> resolve(path, url, line)));
        stylesheetBytes += linked.body().length;
        if (stylesheetBytes > MAX_STYLESHEET_BYTES) {
            throw Refusal.invalid(
                    "Stylesheets that are used together can be at most " + MAX_STYLESHEET_BYTES + " bytes long.");
        }
        open.removeLast();
        String hash = linked.hash();
        if (!hash.equals(stylesheet.hash())) made.put(hash, linked);
        return hash;
    }

    /** A reference means what it would in a browser, were the stylesheet served under {@code /assets/}. */
    private @Nullable String resolve(String stylesheet, String reference, int line) {
        Matcher parts = LOCAL.matcher(reference);
        if (!parts.matches() || (reference.startsWith("/") && !reference.startsWith(ROOT))) return null;
        String folder = reference.startsWith("/") ? "" : UriUtils.encodePath(ROOT + stylesheet, UTF_8) + "/../";
        String target = UrlPaths.normalise(
                folder + STRAY_PERCENT.matcher(parts.group(1)).replaceAll("%25"));
        if (!target.startsWith(ROOT)) return UrlPaths.link(target) + parts.group(2);
        String path = UrlPaths.decode(target.substring(ROOT.length()));
        Optional<String> url = url(path);
        if (url.isEmpty() && missing.size() < MAX_MISSING) missing.add(new Missing(stylesheet, line, path));
        return url.map(found -> found + parts.group(2)).orElse(null);
    }
}
