package dev.vitrine.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFolderTest {
    @TempDir
    Path path;

    @Test
    void aSecretIsMadeOncePerFolderAndName() {
        var token = new DataFolder(path).secret("token");

        assertThat(token).matches("[0-9a-f]{48}");
        assertThat(new DataFolder(path).secret("token")).isEqualTo(token);
        assertThat(new DataFolder(path).secret("secret")).isNotEqualTo(token);
        assertThat(new DataFolder(path.resolve("other")).secret("token")).isNotEqualTo(token);
    }

    @Test
    void onlyTheOwnerCanReadWhatIsWrittenInAFolderThatAllCanRead() throws IOException {
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxr-xr-x"));
        var folder = new DataFolder(path);
        folder.writeEnv(Map.of("VITRINE_TOKEN", "a=b"));

        assertThat(path.resolve("env")).hasContent("VITRINE_TOKEN=a=b");
        assertThat(folder.readEnv()).isEqualTo(Map.of("VITRINE_TOKEN", "a=b"));
        assertThat(permissions(path.resolve("env"))).isEqualTo("rw-------");
        assertThat(permissions(folder.part("sql"))).isEqualTo("rwx------");
    }

    private static String permissions(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }
}
