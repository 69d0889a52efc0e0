#include "ui/picture/picture.h"

#include "base/text/words.h"
#include "os/file.h"
#include "ui/picture/lettering.h"
#include "ui/picture/painter.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

typedef enum { FORMAT_SVG, FORMAT_PNG, FORMAT_PDF } Format;

static cairo_status_t append(void *closure, const unsigned char *data, unsigned length) {
    Bytes *bytes = closure;
    bytes->data = reallocate(bytes->data, bytes->size + length, 1);
    memcpy(bytes->data + bytes->size, data, length);
    bytes->size += length;
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *open_surface(Format format, double width, double height, Bytes *bytes) {
    if (format == FORMAT_PNG)
        return cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)ceil(width), (int)ceil(height));
    if (format == FORMAT_PDF) return cairo_pdf_surface_create_for_stream(append, bytes, width, height);
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(append, bytes, width, height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    return surface;
}

static cairo_status_t encode(const Scene *scene, Format format, Bytes *bytes) {
    cairo_surface_t *surface = open_surface(format, scene->width, scene->height, bytes);
    cairo_t *cairo = cairo_create(surface);
    painter_paint(cairo, scene, INK_WHITE, THEME_LIGHT);
    cairo_status_t status = cairo_status(cairo);
    cairo_destroy(cairo);
    if (!status && format == FORMAT_PNG) status = cairo_surface_write_to_png_stream(surface, append, bytes);
    cairo_surface_finish(surface);
    if (!status) status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    return status;
}

bool picture_write(const Scene *scene, const char *path, Text *error) {
    int format = word_find(path_ending(path), WORDS("svg", "png", "pdf"));
    if (format < 0) return refuse(error, "A picture's name must end in .svg, .png or .pdf.");
    for (const Shape *shape = scene->shapes; shape < scene->shapes + scene->shape_count; shape++)
        if (shape->kind == SHAPE_TEXT) lettering_warn_of_boxes(scene->characters + shape->first, error->lang);
    Bytes bytes = {0};
    cairo_status_t status = encode(scene, (Format)format, &bytes);
    bool written = status ? refuse(error, "It could not be drawn: %s.", cairo_status_to_string(status))
                          : file_write(path, bytes.data, bytes.size, error);
    free(bytes.data);
    return written;
}
