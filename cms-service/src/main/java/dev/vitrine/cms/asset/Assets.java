package dev.vitrine.cms.asset;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.Limits;
import dev.vitrine.cms.Listing;
import dev.vitrine.cms.Search;
import dev.vitrine.cms.outbox.PageOutbox;
import dev.vitrine.cms.outbox.StaleKey;
import dev.vitrine.model.Key;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.Asset;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Files under the paths that templates, stylesheets and page data know them by. */
@Service
public class Assets {
    private static final int MAX_PATH_BYTES = 1024;
    private static final int MAX_MEDIA_TYPE = 255;

    /**
     * What became of an upload.
     *
     * @param url what a publish will use, unless the file or one that it refers to changes before
     * @param missing a stylesheet's references that must be uploaded before a page can be published with it
     * @param stored whether the store has the file yet
     */
    public record Uploaded(String url, List<Linker.Missing> missing, boolean stored) {}

    private final AssetMapper mapper;
    private final AssetFiles files;
    private final PageOutbox outbox;
    private final TransactionTemplate transaction;
    private final Limits limits;
    private final Clock clock;

    Assets(
            AssetMapper mapper,
            AssetFiles files,
            PageOutbox outbox,
            TransactionTemplate transaction,
            Limits limits,
            Clock clock) {
        this.mapper = mapper;
        this.files = files;
        this.outbox = outbox;
        this.transaction = transaction;
        this.limits = limits;
        this.clock = clock;
    }

    /** No published page changes. */
    public Uploaded save(String path, @Nullable MediaType type, byte[] body, String by) {
        checkPath(path);
        if (body.length > limits.asset().toBytes()) throw tooLarge();
        var file = new Asset(mediaType(type), body);
        // Templates run and wear these, so they are the template author's to change.
        if (type != null && type.getSubtype().matches("css|.*(java|ecma)script")) Permission.TEMPLATES.demand();
        String hash = file.hash();
        Map<Integer, Asset> variants = mapper.variants(hash).isEmpty() ? Variants.of(file) : Map.of();
        Linker linker = linker();
        String url = transaction.execute(_ -> {
            mapper.put(path, Search.words(path, MAX_PATH_BYTES), hash, by, clock.instant());
            keep(hash, file);
            variants.forEach((width, variant) -> {
                String copy = variant.hash();
                keep(copy, variant);
                mapper.addVariant(hash, width, copy);
            });
            String linked = linker.url(path).orElseThrow();
            keep(linker);
            return linked;
        });
        return new Uploaded(url, linker.missing(), outbox.flush());
    }

    /** As it was uploaded. */
    public Asset read(String path) {
        AssetEntry entry = mapper.entry(path);
        if (entry == null) throw Refusal.notFound("There is no asset " + path + ".");
        return files.find(entry.hash()).orElseThrow();
    }

    public Listing<AssetEntry> list(String after, @Nullable Integer limit) {
        return Listing.of(limit, count -> mapper.entries(after, count), AssetEntry::path);
    }

    /**
     * The reference that a URL, or a {@code srcset}, was made of, if a publish now would make the same of it. For the
     * data of a snapshot, which holds only URLs.
     */
    public Optional<String> referenceTo(String frozen, boolean srcset) {
        String hash = Asset.hashIn(srcset ? frozen.split(" ", 2)[0] : frozen);
        if (hash == null) return Optional.empty();
        Linker linker = linker();
        return mapper.paths(hash).stream()
                .sorted()
                .flatMap(path -> srcset ? Stream.of(path + Linker.SRCSET) : linker.sizes(path).stream())
                .filter(reference -> linker.url(reference).equals(Optional.of(frozen)))
                .findFirst();
    }

    public Linker linker() {
        return new Linker(mapper, files);
    }

    /** Makes the linker's URLs work. Call it in the transaction that records them. */
    public void keep(Linker linker) {
        linker.made().forEach(this::keep);
    }

    Refusal tooLarge() {
        return Limits.exceeded("An asset", limits.asset(), "asset");
    }

    private void keep(String hash, Asset file) {
        if (files.add(hash, file)) outbox.add(new StaleKey(new Key.AssetFile(hash), file.body().length));
    }

    private static void checkPath(String path) {
        boolean plain = Arrays.stream(path.split("/", -1)).noneMatch(Set.of("", ".", "..")::contains)
                && path.chars().noneMatch(c -> c == '\\' || Character.isISOControl(c));
        if (!plain || path.getBytes(UTF_8).length > MAX_PATH_BYTES) {
            throw Refusal.invalid("An asset's path is folders and a file name, as in css/shop.css, of at most "
                    + MAX_PATH_BYTES + " bytes.");
        }
    }

    /** A form's type is what curl sends when it is told none. A browser would refuse a file that was served as that. */
    private static String mediaType(@Nullable MediaType type) {
        if (type == null
                || !type.isConcrete()
                || type.getType().equals("multipart")
                || MediaType.APPLICATION_FORM_URLENCODED.includes(type)
                || type.toString().length() > MAX_MEDIA_TYPE) {
            throw new Refusal(
                    HttpStatus.UNSUPPORTED_MEDIA_TYPE,
                    "Send the file itself with its media type, as in `Content-Type: text/css`.");
        }
        return type.toString();
    }
}
