package dev.vitrine.store.redis;

import static java.util.concurrent.CompletableFuture.failedFuture;

import io.lettuce.core.RedisNoScriptException;
import io.lettuce.core.ScriptOutputType;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.io.ClassPathResource;
import org.springframework.data.redis.core.script.RedisScript;

/** A Lua script from this package's resources, sent whole only when the server does not have it. */
final class Script {
    private final String source;
    private final String sha;
    private final ScriptOutputType output;

    Script(String name, ScriptOutputType output) {
        RedisScript<?> script = RedisScript.of(new ClassPathResource(name + ".lua", Script.class));
        this.source = script.getScriptAsString();
        this.sha = script.getSha1();
        this.output = output;
    }

    <T> CompletableFuture<T> run(Link link, String[] keys, List<byte[]> arguments) {
        byte[][] values = arguments.toArray(byte[][]::new);
        return link.<T>call(redis -> redis.evalsha(sha, output, keys, values))
                .exceptionallyCompose(
                        e -> NestedExceptionUtils.getMostSpecificCause(e) instanceof RedisNoScriptException
                                ? link.<T>call(redis -> redis.eval(source, output, keys, values))
                                : failedFuture(e));
    }
}
