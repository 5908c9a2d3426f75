package dev.vitrine.cms.asset;

import dev.vitrine.model.page.Asset;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Semaphore;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import net.coobird.thumbnailator.Thumbnails;
import net.coobird.thumbnailator.util.exif.ExifFilterUtils;
import net.coobird.thumbnailator.util.exif.ExifUtils;
import net.coobird.thumbnailator.util.exif.Orientation;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes narrower copies of a JPEG or PNG picture, for small screens. */
final class Variants {
    private static final Logger LOG = LoggerFactory.getLogger(Variants.class);
    private static final Map<String, String> FORMATS = Map.of("image/jpeg", "jpeg", "image/png", "png");
    private static final List<Integer> WIDTHS = List.of(1920, 1280, 640, 320);
    private static final double QUALITY = 0.82;

    /** A small file can claim any size. Past this one it is kept as it is, and not decoded. */
    private static final long MAX_PIXELS = 100_000_000;

    /** Rows and columns are skipped while decoding to keep below this, which bounds the memory that it takes. */
    private static final double DECODED_PIXELS = 13_000_000;

    private static final Semaphore ONE_AT_A_TIME = new Semaphore(1, true);

    private Variants() {}

    /** By width, the file itself included. Empty for what is not such a picture. A copy that is no lighter is left out. */
    static SortedMap<Integer, Asset> of(Asset file) {
        String format = FORMATS.get(file.mediaType());
        if (format == null) return new TreeMap<>();
        ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
        ONE_AT_A_TIME.acquireUninterruptibly();
        try (var input = new MemoryCacheImageInputStream(new ByteArrayInputStream(file.body()))) {
            reader.setInput(input);
            return resize(file, reader, format);
        } catch (IOException | RuntimeException unreadable) {
            LOG.info("A picture is kept without variants: {}", unreadable.toString());
            return new TreeMap<>();
        } finally {
            ONE_AT_A_TIME.release();
            reader.dispose();
        }
    }

    private static SortedMap<Integer, Asset> resize(Asset file, ImageReader reader, String format) throws IOException {
        SortedMap<Integer, Asset> variants = new TreeMap<>();
        long pixels = (long) reader.getWidth(0) * reader.getHeight(0);
        if (pixels > MAX_PIXELS) return variants;
        int step = (int) Math.ceil(Math.sqrt(pixels / DECODED_PIXELS));
        ImageReadParam sampling = reader.getDefaultReadParam();
        sampling.setSourceSubsampling(step, step, 0, 0);
        BufferedImage picture = reader.read(0, sampling);
        // A browser turns the file as its camera's note says. The copies have no such note.
        Orientation turn = format.equals("jpeg") ? ExifUtils.getExifOrientation(reader, 0) : null;
        if (turn != null)
            picture = ExifFilterUtils.getFilterForOrientation(turn).apply(picture);
        boolean sideways = turn != null && turn.compareTo(Orientation.LEFT_TOP) >= 0;
        variants.put(sideways ? reader.getHeight(0) : reader.getWidth(0), file);
        for (int width : WIDTHS) {
            if (width >= picture.getWidth()) continue;
            picture = Thumbnails.of(picture).width(width).asBufferedImage();
            var bytes = new ByteArrayOutputStream();
            var copy = Thumbnails.of(picture).scale(1).outputFormat(format);
            (format.equals("jpeg") ? copy.outputQuality(QUALITY) : copy).toOutputStream(bytes);
            if (bytes.size() < file.body().length)
                variants.put(width, new Asset(file.mediaType(), bytes.toByteArray()));
        }
        return variants;
    }
}
