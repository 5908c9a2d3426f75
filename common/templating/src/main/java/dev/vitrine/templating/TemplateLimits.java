package dev.vitrine.templating;

/**
 * The bounds on compiling and rendering one template.
 *
 * @param sourceBytes the UTF-8 size of the template and all the templates that it uses
 * @param nesting how deep fragments may nest, and JSON that is written out
 * @param outputBytes the size of a rendered page
 * @param steps the work of one render: an expression, a turn of a loop, or 64 bytes read or written, is one step
 */
public record TemplateLimits(int sourceBytes, int nesting, int outputBytes, int steps) {
    public static final TemplateLimits DEFAULT = new TemplateLimits(1 << 20, 64, 8 << 20, 1_000_000);

    public TemplateLimits {
        if (sourceBytes < 1 || nesting < 1 || outputBytes < 1 || steps < 1) {
            throw new IllegalArgumentException("Every template limit must be at least 1");
        }
    }
}
