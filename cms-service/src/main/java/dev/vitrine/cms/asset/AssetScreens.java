package dev.vitrine.cms.asset;

import static java.util.Objects.requireNonNull;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.Body;
import dev.vitrine.cms.Limits;
import dev.vitrine.cms.Search;
import dev.vitrine.cms.console.MenuEntry;
import dev.vitrine.cms.console.Section;
import dev.vitrine.model.page.Asset;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.security.Principal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.context.annotation.Bean;
import org.springframework.http.MediaType;
import org.springframework.http.MediaTypeFactory;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseBody;

/** The library, and what the editor's picker of pictures asks of it. */
@Controller
@RequestMapping("/console/assets")
class AssetScreens {
    private static final int LISTED = 48;
    private static final int THUMBNAIL_WIDTH = 320;
    private static final Pattern EXTENSION = Pattern.compile("(\\.[^./]*)?$");

    public record Tile(AssetEntry entry, Thing thing) {}

    private final Assets assets;
    private final AssetMapper mapper;
    private final Limits limits;

    AssetScreens(Assets assets, AssetMapper mapper, Limits limits) {
        this.assets = assets;
        this.mapper = mapper;
        this.limits = limits;
    }

    @Bean
    static MenuEntry assetsEntry() {
        return new MenuEntry(Section.ASSETS, Permission.VIEW);
    }

    @GetMapping
    String library(@RequestParam(defaultValue = "") String q, @RequestParam(defaultValue = "0") int skip, Model model) {
        List<AssetEntry> found = mapper.search(Search.patterns(q), false, Math.max(skip, 0), LISTED + 1);
        model.addAttribute(
                        "tiles",
                        found.stream()
                                .limit(LISTED)
                                .map(entry -> new Tile(entry, thing(entry)))
                                .toList())
                .addAttribute("next", found.size() > LISTED ? skip + LISTED : null)
                .addAttribute("q", q)
                .addAttribute("skip", skip);
        return "asset/library";
    }

    @GetMapping("/pictures")
    @ResponseBody
    List<Thing> findPictures(@RequestParam String q) {
        return mapper.search(Search.patterns(q), true, 0, LISTED).stream()
                .map(this::thing)
                .toList();
    }

    @PostMapping("/pictures")
    @ResponseBody
    @Needs(Permission.VIEW)
    List<Thing> pictures(HttpServletRequest request) throws IOException {
        return Thing.idsIn(request).stream()
                .flatMap(path -> Optional.ofNullable(mapper.entry(path)).stream())
                .map(this::thing)
                .toList();
    }

    /** Unless it is to {@code replace} the file at this path, it gets a path that no other file has. */
    @PostMapping("/upload")
    @ResponseBody
    @Needs(Permission.EDIT)
    Thing upload(
            @RequestParam String path,
            @RequestParam String type,
            @RequestParam boolean replace,
            HttpServletRequest request,
            Principal caller)
            throws IOException {
        byte[] body =
                Body.read(request, limits.asset().toBytes(), assets::tooLarge).bytes();
        MediaType mediaType = type.matches("[\\w.+-]+/[\\w.+-]+")
                ? MediaType.parseMediaType(type)
                : MediaTypeFactory.getMediaType(path).orElse(MediaType.APPLICATION_OCTET_STREAM);
        String chosen = replace ? path : freePath(path, new Asset(mediaType.toString(), body).hash());
        var _ = assets.save(chosen, mediaType, body, caller.getName());
        return thing(requireNonNull(mapper.entry(chosen)));
    }

    private String freePath(String path, String hash) {
        return Stream.iterate(1, n -> n + 1)
                .map(n -> n == 1 ? path : EXTENSION.matcher(path).replaceFirst("-" + n + "$1"))
                .filter(candidate -> !(mapper.entry(candidate) instanceof AssetEntry held)
                        || held.hash().equals(hash))
                .findFirst()
                .orElseThrow();
    }

    private Thing thing(AssetEntry entry) {
        String picture = entry.mediaType().startsWith("image/")
                ? Linker.variantUrl(entry, mapper.variants(entry.hash()), THUMBNAIL_WIDTH)
                : null;
        String name = entry.path().substring(entry.path().lastIndexOf('/') + 1);
        return new Thing(entry.path(), name, picture, Math.ceilDiv(entry.size(), 1024) + " KB");
    }
}
