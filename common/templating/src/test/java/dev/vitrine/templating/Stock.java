package dev.vitrine.templating;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import org.springframework.expression.EvaluationContext;
import org.springframework.expression.TypedValue;
import org.springframework.expression.spel.support.MapAccessor;
import org.springframework.expression.spel.support.StandardEvaluationContext;
import org.thymeleaf.IEngineConfiguration;
import org.thymeleaf.TemplateEngine;
import org.thymeleaf.context.IExpressionContext;
import org.thymeleaf.linkbuilder.StandardLinkBuilder;
import org.thymeleaf.messageresolver.StandardMessageResolver;
import org.thymeleaf.spring6.dialect.SpringStandardDialect;
import org.thymeleaf.spring6.expression.ThymeleafEvaluationContext;
import org.thymeleaf.spring6.expression.ThymeleafEvaluationContextWrapper;
import org.thymeleaf.templateresolver.StringTemplateResolver;
import org.thymeleaf.templateresource.ITemplateResource;
import org.thymeleaf.templateresource.StringTemplateResource;

/** The oracle: stock Thymeleaf with SpEL, in which a map's missing key is null. */
final class Stock {
    private final TemplateEngine engine = new TemplateEngine();
    private final StandardMessageResolver messages = new StandardMessageResolver();
    private final StandardEvaluationContext spel = new StandardEvaluationContext();
    private Map<String, String> templates = Map.of();

    Stock() {
        var resolver = new StringTemplateResolver() {
            @Override
            protected ITemplateResource computeTemplateResource(
                    IEngineConfiguration configuration, String owner, String name, Map<String, Object> attributes) {
                return new StringTemplateResource(requireNonNull(templates.get(name), name));
            }
        };
        resolver.setCacheable(true);
        engine.setTemplateResolver(resolver);
        engine.setDialect(new SpringStandardDialect());
        engine.setMessageResolver(messages);
        engine.setLinkBuilder(new StandardLinkBuilder() {
            @Override
            protected String computeContextPath(IExpressionContext context, String base, Map<String, Object> query) {
                return "";
            }
        });
        spel.addPropertyAccessor(new MapAccessor() {
            @Override
            public boolean canRead(EvaluationContext context, Object target, String name) {
                return true;
            }

            @Override
            public TypedValue read(EvaluationContext context, Object target, String name) {
                return new TypedValue(((Map<?, ?>) target).get(name));
            }
        });
    }

    Stock with(Map<String, String> newTemplates, Map<String, String> texts) {
        templates = newTemplates;
        engine.clearTemplateCache();
        messages.clearDefaultMessages();
        texts.forEach(messages::addDefaultMessage);
        return this;
    }

    byte[] render(String name, Scope scope) {
        var context = new org.thymeleaf.context.Context(scope.locale(), new HashMap<>(scope.variables()));
        context.setVariable(
                ThymeleafEvaluationContext.THYMELEAF_EVALUATION_CONTEXT_CONTEXT_VARIABLE_NAME,
                new ThymeleafEvaluationContextWrapper(spel));
        return engine.process(name, context).getBytes(UTF_8);
    }
}
