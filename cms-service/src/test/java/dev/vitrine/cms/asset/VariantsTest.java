package dev.vitrine.cms.asset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.cms.Shop;
import dev.vitrine.model.Json;
import dev.vitrine.model.page.Asset;
import dev.vitrine.model.page.Snapshot;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class VariantsTest {
    /** The segment by which a camera says that it was held upright: orientation 6. */
    private static final byte[] TURNED =
            HexFormat.of().parseHex("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000");

    @ParameterizedTest
    @EnumSource
    void aPagePublishesAPictureAtEachWidthAndRestoresItsReferences(Shop.Backend backend) throws IOException {
        Shop shop = backend.shop();
        String name = Shop.fresh("photo");
        shop.cms
                .send("PUT", "/api/assets/" + name + ".jpg", "image/jpeg", photo(700, 100))
                .ok();
        shop.template(name, "<img th:srcset=\"${page.srcset}\" th:src=\"${page.small}\">")
                .ok();
        String data = "{\"srcset\": {\"$asset\": \"%1$s.jpg?srcset\"}, \"small\": {\"$asset\": \"%1$s.jpg?width=320\"}}"
                .formatted(name);
        shop.draft("/" + name, name, data).ok();
        shop.publish("/" + name, "predeploy").ok();

        var frozen = Snapshot.parse(shop.hash("/" + name).get("predeploy")).data();

        List<Integer> widths = new ArrayList<>();
        for (String candidate : frozen.get("srcset").toString().split(", ", -1)) {
            String[] parts = candidate.split(" ", 2);
            widths.add(read(shop.file(parts[0])).getWidth());
            assertThat(parts[1]).isEqualTo(widths.getLast() + "w");
        }
        assertThat(widths).containsExactly(320, 640, 700);
        assertThat(read(shop.file(frozen.get("small").toString())).getWidth()).isEqualTo(320);
        Assets assets = shop.cms.bean(Assets.class);
        assertThat(AssetMarks.thaw(frozen, assets)).isEqualTo(Json.readObject(data.getBytes(UTF_8)));

        shop.cms
                .send("PUT", "/api/assets/" + name + ".jpg", "image/jpeg", photo(400, 100))
                .ok();
        assertThat(AssetMarks.thaw(frozen, assets)).isEqualTo(frozen);
    }

    @Test
    void aPhotoFromAnUprightCameraStaysUpright() throws IOException {
        byte[] plain = photo(800, 400);
        int afterHeader = 20;
        var file = new ByteArrayOutputStream();
        file.write(plain, 0, afterHeader);
        file.writeBytes(TURNED);
        file.write(plain, afterHeader, plain.length - afterHeader);

        var variants = Variants.of(new Asset("image/jpeg", file.toByteArray()));

        assertThat(variants).containsOnlyKeys(320, 400);
        assertThat(read(variants.get(320)).getHeight()).isEqualTo(640);
    }

    @Test
    void aFileThatIsNoPictureHasNoVariants() {
        assertThat(Variants.of(new Asset("image/png", "not a picture".getBytes(UTF_8))))
                .isEmpty();
    }

    private static BufferedImage read(Asset file) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(file.body()));
    }

    private static byte[] photo(int width, int height) throws IOException {
        var picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(
                0,
                0,
                width,
                height,
                new Random(width).ints((long) width * height).toArray(),
                0,
                width);
        var bytes = new ByteArrayOutputStream();
        ImageIO.write(picture, "jpeg", bytes);
        return bytes.toByteArray();
    }
}
