package dev.vitrine.templating;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.thymeleaf.engine.AbstractTemplateHandler;
import org.thymeleaf.exceptions.TemplateProcessingException;
import org.thymeleaf.model.IAttribute;
import org.thymeleaf.model.ICDATASection;
import org.thymeleaf.model.ICloseElementTag;
import org.thymeleaf.model.IComment;
import org.thymeleaf.model.IDocType;
import org.thymeleaf.model.IOpenElementTag;
import org.thymeleaf.model.IProcessableElementTag;
import org.thymeleaf.model.IProcessingInstruction;
import org.thymeleaf.model.IStandaloneElementTag;
import org.thymeleaf.model.ITemplateEvent;
import org.thymeleaf.model.IText;
import org.thymeleaf.model.IXMLDeclaration;
import org.thymeleaf.templatemode.TemplateMode;
import org.thymeleaf.templateparser.ITemplateParser;
import org.thymeleaf.templateparser.markup.HTMLTemplateParser;
import org.thymeleaf.templateparser.text.CSSTemplateParser;
import org.thymeleaf.templateparser.text.JavaScriptTemplateParser;
import org.thymeleaf.templateparser.text.TextTemplateParser;
import org.thymeleaf.templateresource.StringTemplateResource;

/** Builds {@link Markup} from the events of Thymeleaf's own parsers. */
final class MarkupParser extends AbstractTemplateHandler {
    private static final int POOL = 4;
    private static final int BUFFER = 4096;
    private static final ITemplateParser HTML = new HTMLTemplateParser(POOL, BUFFER);
    private static final ITemplateParser JAVASCRIPT = new JavaScriptTemplateParser(POOL, BUFFER, true);
    private static final ITemplateParser CSS = new CSSTemplateParser(POOL, BUFFER, true);
    private static final ITemplateParser TEXT = new TextTemplateParser(POOL, BUFFER, true);
    /** What attoparser puts before its messages, with a position that may be off. */
    private static final Pattern POSITION = Pattern.compile("^\\(Line = \\d+, Column = \\d+\\) ");

    private record Open(Markup.Element element, List<Markup> siblings) {}

    private final SourceMap places;
    private final Deque<Open> open = new ArrayDeque<>();
    private List<Markup> nodes = new ArrayList<>();

    private MarkupParser(SourceMap places) {
        this.places = places;
    }

    /**
     * @param selector keeps only what it matches; null for all of the source
     * @param origin where the source starts
     */
    static List<Markup> parse(String source, TemplateMode mode, @Nullable String selector, Place origin) {
        ITemplateParser parser = switch (mode) {
            case JAVASCRIPT -> JAVASCRIPT;
            case CSS -> CSS;
            case TEXT -> TEXT;
            default -> HTML;
        };
        var places = new SourceMap(source, mode, origin);
        if (mode == TemplateMode.HTML && selector == null) ParserGuard.checkHtml(source, places);
        var handler = new MarkupParser(places);
        try {
            parser.parseStandalone(
                    Syntax.CONTEXT.getConfiguration(),
                    null,
                    origin.template(),
                    selector == null ? null : Set.of(selector),
                    new StringTemplateResource(source),
                    mode,
                    false,
                    handler);
        } catch (TemplateProcessingException e) {
            throw handler.explain(e, origin);
        }
        return handler.nodes;
    }

    private TemplateException explain(TemplateProcessingException failure, Place origin) {
        Throwable cause = failure;
        while (cause.getCause() != null) cause = cause.getCause();
        if (cause instanceof TemplateException refusal) return refusal;
        Place place = failure.hasLineAndCol() ? places.place(failure.getLine(), failure.getCol()) : origin;
        return place.error(Syntax.shortened(
                POSITION.matcher(String.valueOf(cause.getMessage())).replaceFirst("")));
    }

    @Override
    public void handleText(IText text) {
        nodes.add(new Markup.Text(text.getText(), place(text)));
    }

    @Override
    public void handleComment(IComment comment) {
        nodes.add(new Markup.Wrapped("<!--", comment.getContent(), "-->", place(comment)));
    }

    @Override
    public void handleCDATASection(ICDATASection section) {
        String opening = section.getCDATASection().substring(0, "<![CDATA[".length());
        nodes.add(new Markup.Wrapped(opening, section.getContent(), "]]>", place(section)));
    }

    @Override
    public void handleDocType(IDocType docType) {
        if (docType.getDocType().contains("thymeleaf.org/dtd/")) {
            throw place(docType).error("Thymeleaf 2's doctypes are not supported; use <!DOCTYPE html>");
        }
        nodes.add(new Markup.Verbatim(docType.getDocType()));
    }

    @Override
    public void handleXMLDeclaration(IXMLDeclaration declaration) {
        nodes.add(new Markup.Verbatim(declaration.getXmlDeclaration()));
    }

    @Override
    public void handleProcessingInstruction(IProcessingInstruction instruction) {
        nodes.add(new Markup.Verbatim(instruction.getProcessingInstruction()));
    }

    @Override
    public void handleStandaloneElement(IStandaloneElementTag tag) {
        nodes.add(element(tag, tag.isMinimized() ? "/>" : ">"));
    }

    @Override
    public void handleOpenElement(IOpenElementTag tag) {
        Context.requireDepth(open.size() + 1, place(tag));
        open.push(new Open(element(tag, ">"), nodes));
        nodes = new ArrayList<>();
    }

    @Override
    public void handleCloseElement(ICloseElementTag tag) {
        if (tag.isUnmatched()) {
            nodes.add(new Markup.Verbatim(tag.toString()));
            return;
        }
        Open closed = open.pop();
        closed.siblings.add(closed.element.withBody(nodes, tag.toString()));
        nodes = closed.siblings;
    }

    /** The tag keeps its white space to itself, so that is read back from its text. */
    private Markup.Element element(IProcessableElementTag tag, String end) {
        IAttribute[] all = tag.getAllAttributes();
        boolean html = tag.getTemplateMode() == TemplateMode.HTML;
        String name = tag.getElementCompleteName();
        String text = tag.toString();
        int at = 1 + name.length();
        var attributes = new ArrayList<Markup.Attribute>();
        var directives = new LinkedHashMap<String, Markup.Attribute>();
        for (IAttribute parsed : all) {
            int start = html ? text.indexOf(parsed.getAttributeCompleteName(), at) : at;
            Markup.Attribute attribute = attribute(parsed, html ? text.substring(at, start) : "");
            at = start + parsed.toString().length();
            attributes.add(attribute);
            if (attribute.directive() != null && directives.put(attribute.directive(), attribute) != null) {
                throw attribute.place().error("th:" + attribute.directive() + " stands twice on this element");
            }
        }
        String trailingSpace = html ? text.substring(at, text.length() - end.length()) : "";
        var elementName = tag.getElementDefinition().getElementName();
        boolean isBlock = name.isEmpty()
                || ("th".equals(elementName.getPrefix())
                        && elementName.getElementName().equals("block"));
        return new Markup.Element(name, isBlock, attributes, directives, trailingSpace, end, null, "", place(tag));
    }

    private Markup.Attribute attribute(IAttribute parsed, String space) {
        var name = parsed.getAttributeDefinition().getAttributeName();
        String quote = switch (parsed.getValueQuotes()) {
            case DOUBLE -> "\"";
            case SINGLE -> "'";
            case null, default -> "";
        };
        return new Markup.Attribute(
                space,
                parsed.getAttributeCompleteName(),
                Objects.requireNonNullElse(parsed.getOperator(), "="),
                quote,
                parsed.getValue(),
                "th".equals(name.getPrefix()) ? name.getAttributeName() : null,
                places.place(parsed.getLine(), parsed.getCol()));
    }

    private Place place(ITemplateEvent event) {
        return places.place(event.getLine(), event.getCol());
    }
}
