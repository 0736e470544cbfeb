#include "JsonString.h"

namespace tenure {

void appendJsonText(const QString &text, QString &out)
{
    out += u'"';
    const auto needsEscape = [](QChar c) { return c == u'"' || c == u'\\' || c < u' '; };
    for (const QChar *at = text.cbegin(); at != text.cend();) {
        const QChar *next = std::find_if(at, text.cend(), needsEscape);
        out.append(at, next - at);
        if (next == text.cend())
            break;
        const QStringView digits = u"0123456789abcdef";
        if (*next < u' ')
            out.append(u"\\u00").append(digits[next->unicode() / 16]).append(digits[next->unicode() % 16]);
        else
            out.append(u'\\').append(*next);
        at = next + 1;
    }
    out += u'"';
}

} // namespace tenure
