package dev.vitrine.cms.asset;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.Body;
import dev.vitrine.cms.Limits;
import dev.vitrine.cms.Listing;
import dev.vitrine.model.page.Asset;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.security.Principal;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/assets")
@Tag(name = "Assets")
class AssetApi {
    private final Assets assets;
    private final Limits limits;

    AssetApi(Assets assets, Limits limits) {
        this.assets = assets;
        this.limits = limits;
    }

    @Needs(Permission.EDIT)
    @PutMapping("/{*path}")
    @Operation(
            summary = "Upload a file, and get its immutable URL",
            description = "Send the file with its media type. No published page changes.",
            requestBody =
                    @RequestBody(
                            content =
                                    @Content(mediaType = "*/*", schema = @Schema(type = "string", format = "binary"))))
    Assets.Uploaded upload(@PathVariable String path, HttpServletRequest request, Principal caller) throws IOException {
        Body body = Body.read(request, limits.asset().toBytes(), assets::tooLarge);
        return assets.save(path.replaceFirst("^/", ""), body.mediaType(), body.bytes(), caller.getName());
    }

    @GetMapping("/{*path}")
    @Operation(summary = "Download a file as it was uploaded")
    ResponseEntity<byte[]> download(@PathVariable String path) {
        Asset file = assets.read(path.replaceFirst("^/", ""));
        return ResponseEntity.ok()
                .contentType(MediaType.parseMediaType(file.mediaType()))
                // A script in an uploaded page or picture must not run as the CMS.
                .header("Content-Security-Policy", "sandbox")
                .body(file.body());
    }

    @GetMapping
    @Operation(summary = "List the assets, by path")
    Listing<AssetEntry> listAssets(
            @RequestParam(defaultValue = "") String after, @RequestParam @Nullable Integer limit) {
        return assets.list(after, limit);
    }
}
