package dev.vitrine.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;
import org.springframework.web.client.ResourceAccessException;

class CausesTest {
    @Test
    void aCallThatFoundNobodyNamesItsAddress() {
        var call = new ResourceAccessException(
                "I/O error on GET request for \"http://cms\"", new ClosedChannelException());

        assertThat(Causes.of(new CompletionException(call))).contains("http://cms", "ClosedChannelException");
        assertThat(Causes.of(new CompletionException(new IOException("full")))).isEqualTo("java.io.IOException: full");
    }
}
