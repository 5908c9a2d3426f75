package dev.vitrine.cms.asset;

import dev.vitrine.cms.outbox.StaleKey;
import dev.vitrine.model.Key;
import dev.vitrine.model.page.Asset;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Files by their hash. None is ever changed or removed, so any release can be brought back. */
@Component
public class AssetFiles {
    private static final int PIECE = 1 << 20;

    private final AssetMapper mapper;

    AssetFiles(AssetMapper mapper) {
        this.mapper = mapper;
    }

    public Optional<Asset> find(String hash) {
        return Optional.ofNullable(mapper.mediaType(hash)).map(mediaType -> {
            var body = new ByteArrayOutputStream();
            mapper.pieces(hash).forEach(body::writeBytes);
            return new Asset(mediaType, body.toByteArray());
        });
    }

    /** The next files in a fixed order, from the first if {@code last} is null. */
    public List<StaleKey> keysAfter(Key.@Nullable AssetFile last) {
        return mapper.files(last == null ? "" : last.hash(), StaleKey.BATCH).stream()
                .map(file -> new StaleKey(new Key.AssetFile(file.hash()), file.size()))
                .toList();
    }

    /** In the caller's transaction. False if it was there already. */
    boolean add(String hash, Asset file) {
        byte[] body = file.body();
        if (!mapper.addFile(hash, file.mediaType(), body.length)) return false;
        for (int at = 0; at < body.length; at += PIECE) {
            mapper.addPiece(hash, at / PIECE, Arrays.copyOfRange(body, at, Math.min(at + PIECE, body.length)));
        }
        return true;
    }
}
