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

void markup_add_screen(Text *markup, const char *untrusted) {
    int widest = 1;
    int width = 0;
    for (const char *at = untrusted; *at;) {
        uint32_t character = utf8_next(&at);
        width = character == '\n' ? 0 : width + utf8_character_width(character);
        widest = max_int(widest, width);
    }
    text_printf(markup, "<div class=\"fit\" style=\"--columns:%d\">", widest);
    markup_add_element(markup, "pre", "screen", untrusted);
    text_add(markup, "</div>\n");
}

void markup_begin_table(Text *markup, const TableHeading headings[], int count) {
    text_add(markup, "<table>\n<thead><tr>");
    for (int i = 0; i < count; i++)
        markup_add_element(markup, "th", headings[i].class_name, tr(markup->lang, headings[i].english));
    text_add(markup, "</tr></thead>\n");
}

static const char opening[] = "<!doctype html>\n<!-- Recreo -->\n";

static const char style[] =
    "body{max-width:56rem;margin:2rem auto;padding:0 1rem;font:16px/1.45 system-ui,sans-serif}"
    "body{color:#1d2433;background:#fff;overflow-wrap:break-word}a{color:#1b56b8}"
    "h1{margin-bottom:.2rem}h2{margin-top:1.8rem;font-size:1.25rem;break-after:avoid}"
    "table{width:100%;border-collapse:collapse}"
    "th,td{padding:.35rem .5rem;border-bottom:1px solid #d8dbe2;text-align:left;vertical-align:top}"
    "tr,pre,figure{break-inside:avoid}pre,a,small{overflow-wrap:anywhere}small{display:block;font-weight:400}"
    ".number{text-align:right;white-space:nowrap}.muted,.manual{color:#596173}"
    "pre{margin:.4rem 0;padding:.5rem .7rem;border-radius:6px;background:#f2f3f6}"
    "pre{font-size:.82rem;white-space:pre-wrap}"
    ".passed{color:#11683f}.failed{color:#b3261e;font-weight:600}"
    ".untested,.unsure,.notice{color:#835400;font-weight:600}"
    ".comment{margin:.4rem 0;padding-left:.7rem;border-left:3px solid #1b56b8;white-space:pre-wrap}"
    "figure{margin:1rem 0}svg{display:block;max-width:100%;max-height:28rem;margin:auto}"

    /* A screen's type shrinks until its longest line fits. A letter is about 0.6 of its size wide. */
    ".fit{container-type:inline-size}"
    "pre.screen{padding:.4rem;white-space:pre;overflow-x:auto;line-height:1.1}"
    "pre.screen{font-size:min(.82rem,(100cqw - .8rem)/var(--columns)/.62)}"
    ".boards{display:grid;grid-template-columns:repeat(auto-fill,minmax(16rem,1fr));gap:1rem}"
    ".moves{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(20rem,100%),1fr));gap:0 1rem}"
    ".boards figure,.moves figure{min-width:0}.moves figure{margin:.3rem 0}.moves figcaption{font-size:.9rem}"

    ".handout section,.handout ul{break-inside:avoid}"
    ".handout p,.handout ol,.handout ul,.handout dl{margin:.45rem 0}"
    ".handout p:has(+pre),.handout p:has(+.fit),.handout p:has(+dl){break-inside:avoid;break-after:avoid}"
    ".handout blockquote{margin:.45rem 1.5rem}.handout pre.screen{width:fit-content;margin:auto}"
    ".handout figcaption{text-align:center;font-size:.85em}.handout td:first-child{white-space:nowrap}"
    ".pair{display:grid;grid-template-columns:1fr 1fr;gap:1rem}.pair figure{margin:.5rem 0}"
    ".code{display:grid;grid-template-columns:auto 1fr;gap:.25rem .7rem;align-items:baseline}"
    ".code{break-inside:avoid}.code dd,.code pre{margin:0}"

    /* On a phone, a row's long cell goes below its short ones. */
    "@media screen and (max-width:40rem){body{margin:1rem auto}h1{font-size:1.5rem}"
    "tr{display:flex;flex-wrap:wrap;gap:0 .7rem;padding:.35rem 0;border-bottom:1px solid #d8dbe2}"
    "th,td{padding:0;border:0;min-width:0}tr>:first-child{flex:1 1 0;font-weight:600}"
    "tr>.number{min-width:3.2rem}tr>.long{order:1;flex:0 0 100%}"
    "table,thead,tbody{display:block}.handout td:first-child{white-space:normal}"
    ".pair,.code{grid-template-columns:minmax(0,1fr)}.handout ol,.handout ul{padding-left:1.4rem}}"

    "@media print{body{margin:0;font-size:10.5pt}svg{max-height:9cm}h1{margin-top:0}"
    ".handout{font-size:10pt;line-height:1.3}.handout h2{margin:.9rem 0 .3rem;font-size:12.5pt}"
    ".handout th,.handout td{padding:.15rem .4rem}.handout pre{padding:.3rem .6rem;font-size:8.5pt}"
    ".handout svg{max-height:7.2cm}.handout figure{margin:.5rem 0}.pair svg{max-height:5.2cm}}";

void markup_begin_page(Text *markup, const char *title) {
    text_printf(markup,
                "%s<html lang=\"%s\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" "
                "content=\"width=device-width, initial-scale=1\">\n"
                "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
                "'unsafe-inline'\">\n",
                opening, lang_code(markup->lang));
    markup_add_element(markup, "title", NULL, title);
    text_printf(markup, "<style>%s</style>\n<body>\n", style);
    markup_add_element(markup, "h1", NULL, title);
}

void markup_end_page(Text *markup) {
    text_add(markup, "</body>\n</html>\n");
}

bool markup_is_own_page(const char *text) {
    return text_starts_with(text, opening);
}
