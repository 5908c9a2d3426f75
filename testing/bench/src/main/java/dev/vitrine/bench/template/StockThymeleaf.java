package dev.vitrine.bench.template;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.vitrine.templating.Scope;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.context.support.StaticApplicationContext;
import org.springframework.context.support.StaticMessageSource;
import org.springframework.expression.EvaluationContext;
import org.springframework.expression.TypedValue;
import org.springframework.expression.spel.support.MapAccessor;
import org.thymeleaf.context.Context;
import org.thymeleaf.context.IExpressionContext;
import org.thymeleaf.linkbuilder.StandardLinkBuilder;
import org.thymeleaf.spring6.SpringTemplateEngine;
import org.thymeleaf.spring6.expression.ThymeleafEvaluationContext;
import org.thymeleaf.templateresolver.FileTemplateResolver;

/** Thymeleaf as Spring Boot sets it up, with templates and expressions cached; but a map's missing key is null. */
final class StockThymeleaf {
    private final SpringTemplateEngine engine = new SpringTemplateEngine();
    private final StaticMessageSource texts = new StaticMessageSource();
    private final ThymeleafEvaluationContext evaluation;
    private boolean hasTexts;

    StockThymeleaf(Path templates) {
        var files = new FileTemplateResolver();
        files.setPrefix(templates + "/");
        files.setSuffix(".html");
        files.setCharacterEncoding(UTF_8.name());
        engine.setTemplateResolver(files);
        engine.setLinkBuilder(new AtRoot());
        engine.setTemplateEngineMessageSource(texts);

        var beans = new StaticApplicationContext();
        beans.refresh();
        evaluation = new ThymeleafEvaluationContext(beans, null);
        evaluation.addPropertyAccessor(new MissingKeys());
    }

    byte[] render(String template, Scope scope) {
        if (!hasTexts) texts.addMessages(scope.texts(), scope.locale());
        hasTexts = true;
        var context = new Context(scope.locale());
        scope.variables().forEach(context::setVariable);
        context.setVariable(ThymeleafEvaluationContext.THYMELEAF_EVALUATION_CONTEXT_CONTEXT_VARIABLE_NAME, evaluation);
        return engine.process(template, context).getBytes(UTF_8);
    }

    private static final class AtRoot extends StandardLinkBuilder {
        @Override
        protected String computeContextPath(IExpressionContext context, String base, Map<String, Object> parameters) {
            return "";
        }
    }

    private static final class MissingKeys extends MapAccessor {
        @Override
        public boolean canRead(EvaluationContext context, @Nullable Object target, String name) {
            return target instanceof Map;
        }

        @Override
        public TypedValue read(EvaluationContext context, @Nullable Object target, String name) {
            return new TypedValue(((Map<?, ?>) requireNonNull(target)).get(name));
        }
    }
}
