#include "base/text/markup.h"

#include "base/text/utf8.h"

const char *markup_add_text(Text *markup, const char *untrusted) {
    while (*untrusted) {
        uint32_t character = utf8_next(&untrusted);
        if (character < 0x80 && strchr("<>&\"'", (char)character))
            text_printf(markup, "&#%u;", (unsigned)character);
        else if (character == '\t')
            text_add(markup, " ");
        else
            text_add_character(markup,
                               character != '\n' && (utf8_is_control(character) || (character | 1) == 0xFFFF)
                                   ? '?'
                                   : character);
    }
    return markup->chars;
}

void markup_add_element(Text *markup, const char *tag, const char *class_name, const char *untrusted) {
    text_printf(markup, "<%s", tag);
    if (class_name) text_printf(markup, " class=\"%s\"", class_name);
    text_add(markup, ">");
    markup_add_text(markup, untrusted);
    text_printf(markup, "</%s>\n", tag);
}

static const char opening[] = "<!doctype html>\n<!-- Recreo -->\n";

static const char style[] =
    "body{max-width:56rem;margin:2rem auto;padding:0 1rem;font:16px/1.45 "
    "system-ui,sans-serif;color:#1d2433;background:#fff;overflow-wrap:break-word}"
    "h1{margin-bottom:.2rem}h2{margin-top:1.8rem;font-size:1.25rem;break-after:avoid}a{color:#1b56b8}"
    "table{width:100%;border-collapse:collapse}th,td{padding:.35rem .5rem;border-bottom:1px solid "
    "#d8dbe2;text-align:left;vertical-align:top}"
    "tr,pre,figure{break-inside:avoid}td p{margin:0 0 "
    ".3rem}.number{text-align:right;white-space:nowrap}.muted{color:#596173}"
    "pre{margin:.4rem 0;padding:.5rem "
    ".7rem;border-radius:6px;background:#f2f3f6;font-size:.82rem;white-space:pre-wrap}"
    "pre.screen{white-space:pre;overflow-x:auto;line-height:1.1}.said{white-space:pre-wrap}"
    ".passed{color:#11683f}.failed{color:#b3261e;font-weight:600}.untested,.unsure{color:#835400;font-weight:"
    "600}.manual{color:#596173}"
    "figure{margin:1rem 0}svg,img{display:block;max-width:100%;max-height:28rem;margin:auto}"
    ".wide{overflow-x:auto}.wide th,.wide td{padding:.3rem;font-size:.85rem}"
    ".boards{display:grid;grid-template-columns:repeat(auto-fill,minmax(16rem,1fr));gap:1rem}.boards "
    "pre{font-size:5.5px}"
    ".handout section,.handout ul{break-inside:avoid}.handout p,.handout ol,.handout ul,.handout "
    "dl{margin:.45rem 0}"
    ".handout p:has(+pre),.handout p:has(+dl){break-inside:avoid;break-after:avoid}"
    ".handout blockquote{margin:.45rem 1.5rem}.handout "
    "pre.screen{width:fit-content;max-width:95%;margin:auto}"
    ".handout figcaption{text-align:center;font-size:.85em}.handout td:first-child{white-space:nowrap}"
    ".pair{display:grid;grid-template-columns:1fr 1fr;gap:1rem}.pair figure{margin:.5rem 0}"
    ".code{display:grid;grid-template-columns:auto 1fr;gap:.25rem "
    ".7rem;align-items:baseline;break-inside:avoid}"
    ".code dd,.code pre{margin:0}"
    "@media print{body{margin:0;font-size:10.5pt}svg{max-height:9cm}"
    ".handout{font-size:10pt;line-height:1.3}.handout h2{margin:.9rem 0 .3rem;font-size:12.5pt}"
    ".handout th,.handout td{padding:.15rem .4rem}.handout pre{padding:.3rem .6rem;font-size:8.5pt}"
    ".handout svg{max-height:7.2cm}.handout figure{margin:.5rem 0}.pair "
    "svg{max-height:5.2cm}h1{margin-top:0}}";

void markup_begin_page(Text *markup, const char *title) {
    text_printf(markup,
                "%s<html lang=\"%s\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" "
                "content=\"width=device-width, initial-scale=1\">\n"
                "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
                "'unsafe-inline'; img-src 'self' file:\">\n",
                opening, lang_code(markup->lang));
    markup_add_element(markup, "title", NULL, title);
    text_printf(markup, "<style>%s</style>\n<body>\n", style);
    markup_add_element(markup, "h1", NULL, title);
}

void markup_end_page(Text *markup) {
    text_add(markup, "</body>\n</html>\n");
}

bool markup_is_own_page(const char *text) {
    return strncmp(text, opening, strlen(opening)) == 0;
}
