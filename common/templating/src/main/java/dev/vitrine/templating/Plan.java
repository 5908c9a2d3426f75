package dev.vitrine.templating;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.thymeleaf.IEngineConfiguration;
import org.thymeleaf.TemplateEngine;
import org.thymeleaf.context.Context;
import org.thymeleaf.context.IExpressionContext;
import org.thymeleaf.exceptions.TemplateProcessingException;
import org.thymeleaf.linkbuilder.StandardLinkBuilder;
import org.thymeleaf.templateresolver.StringTemplateResolver;
import org.thymeleaf.templateresource.ITemplateResource;
import org.thymeleaf.templateresource.StringTemplateResource;

/** A compiled template. This first form runs on Thymeleaf's interpreter: it has no allow-list and counts no steps. */
public final class Plan {
    private static final Pattern FRAGMENT = Pattern.compile("~\\{\\s*([\\w/-]+)");
    private static final Pattern ASSET = Pattern.compile("@\\{/assets/([^}(]+)}");

    private final String name;
    private final TemplateLimits limits;
    private final Map<String, String> sources = new HashMap<>();
    private final TemplateEngine engine = new TemplateEngine();

    private Plan(String name, Library library, TemplateLimits limits) {
        this.name = name;
        this.limits = limits;
        load(name, library);
        var resolver = new StringTemplateResolver() {
            @Override
            protected ITemplateResource computeTemplateResource(
                    IEngineConfiguration configuration, String owner, String template, Map<String, Object> more) {
                return new StringTemplateResource(sources.get(template));
            }
        };
        resolver.setCacheable(true);
        engine.setTemplateResolver(resolver);
        engine.setLinkBuilder(new StandardLinkBuilder() {
            @Override
            protected String computeContextPath(IExpressionContext context, String base, Map<String, Object> query) {
                return "";
            }
        });
    }

    public static Plan compile(String name, Library library, TemplateLimits limits) {
        return new Plan(name, library, limits);
    }

    private void load(String template, Library library) {
        if (template.equals("this") || sources.containsKey(template)) return;
        String source = library.template(template)
                .orElseThrow(() -> new TemplateException(name, 1, 1, "there is no template named " + template));
        sources.put(template, ASSET.matcher(source).replaceAll(asset -> {
            String url = library.assetUrl(asset.group(1))
                    .orElseThrow(() -> new TemplateException(template, 1, 1, "there is no asset " + asset.group(1)));
            return Matcher.quoteReplacement("@{" + url + "}");
        }));
        FRAGMENT.matcher(source).results().forEach(used -> load(used.group(1), library));
    }

    /** False only if no render can read the variable. */
    public boolean mayRead(String variable) {
        return sources.values().stream().anyMatch(source -> source.contains(variable));
    }

    /** False only if no render can read that field of the variable. */
    public boolean mayRead(String variable, String field) {
        return mayRead(variable);
    }

    public List<byte[]> longConstants() {
        return List.of();
    }

    public void render(Scope scope, Output out) {
        render(scope, out, limits.steps());
    }

    public void render(Scope scope, Output out, int maxSteps) {
        var variables = new HashMap<String, @Nullable Object>(scope.variables());
        try {
            out.set(engine.process(name, new Context(scope.locale(), variables)).getBytes(UTF_8));
        } catch (TemplateProcessingException e) {
            throw new TemplateException(name, 1, 1, String.valueOf(e.getMessage()));
        }
    }
}
