package dev.vitrine.cms.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.vitrine.model.Refusal;
import java.io.IOException;
import java.io.InputStreamReader;
import java.text.MessageFormat;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.context.i18n.LocaleContextHolder;
import org.springframework.context.support.AbstractMessageSource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.stereotype.Component;

/** The console's words: every {@code FEATURE.properties} and {@code FEATURE_zh.properties} in {@code console/messages}. */
@Component("messageSource")
public final class Texts extends AbstractMessageSource {
    private static final String FOR_SCRIPTS = "js.";

    private final Map<String, String> english = new HashMap<>();
    private final Map<String, String> chinese = new HashMap<>();

    Texts() throws IOException {
        for (Resource file :
                new PathMatchingResourcePatternResolver().getResources("classpath*:console/messages/*.properties")) {
            var messages = new Properties();
            try (var reader = new InputStreamReader(file.getInputStream(), UTF_8)) {
                messages.load(reader);
            }
            Map<String, String> language =
                    requireNonNull(file.getFilename()).endsWith("_zh.properties") ? chinese : english;
            messages.stringPropertyNames().forEach(key -> language.put(key, messages.getProperty(key)));
        }
    }

    /** In the language of the present request. */
    public String get(String key, Object... arguments) {
        return getMessage(key, arguments, LocaleContextHolder.getLocale());
    }

    /** A refusal that the console shows at the form's field of this name. */
    public Refusal invalid(String field, String key, Object... arguments) {
        return Refusal.invalid(get(key, arguments)).with("field", field);
    }

    Map<String, String> forScripts() {
        var texts = new TreeMap<>(in(LocaleContextHolder.getLocale()));
        texts.keySet().removeIf(key -> !key.startsWith(FOR_SCRIPTS));
        return texts;
    }

    @Override
    protected @Nullable String resolveCodeWithoutArguments(String key, Locale locale) {
        return in(locale).get(key);
    }

    /** An apostrophe is an apostrophe, with or without arguments. */
    @Override
    protected @Nullable MessageFormat resolveCode(String key, Locale locale) {
        return in(locale).get(key) instanceof String text ? new MessageFormat(text.replace("'", "''"), locale) : null;
    }

    private Map<String, String> in(Locale locale) {
        return locale.getLanguage().equals("zh") ? chinese : english;
    }
}
