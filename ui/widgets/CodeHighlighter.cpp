#include "CodeHighlighter.h"

#include "Theme.h"
#include "base/Assign.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>

#include <QTextBlock>
#include <QTextDocument>

namespace tenure::ui {
namespace {

using KSyntaxHighlighting::Repository;
using KSyntaxHighlighting::State;

/// How far above the view highlighting begins, to learn of an open comment or string.
constexpr int lookBack = 80;
constexpr int longestHighlighted = 4000;

Repository &syntaxRepository()
{
    static Repository repository;
    return repository;
}

/// What a line's colours were worked out from.
struct Highlighted : QTextBlockUserData {
    QString text;
    bool isDark = false;
    State before;
    State after;
};

} // namespace

CodeHighlighter::CodeHighlighter(const QString &language)
{
    AbstractHighlighter::setDefinition(syntaxRepository().definitionForName(language));
}

void CodeHighlighter::highlight(const QTextBlock &first, int count)
{
    const bool dark = isDark();
    // The default dark theme is too dim.
    if (assignIfDifferent(m_isDark, dark))
        setTheme(dark ? syntaxRepository().theme("ayu Mirage")
                      : syntaxRepository().defaultTheme(Repository::LightTheme));

    QTextBlock block = first;
    for (int i = 0; i < lookBack && block.previous().isValid(); ++i, ++count)
        block = block.previous();
    const auto *above = static_cast<Highlighted *>(block.previous().userData());
    State state = above ? above->after : State();
    for (; block.isValid() && count-- > 0; block = block.next()) {
        const QString text = block.text().left(longestHighlighted);
        auto *known = static_cast<Highlighted *>(block.userData());
        if (!known || known->text != text || known->isDark != dark || known->before != state) {
            known = new Highlighted;
            known->text = text;
            known->isDark = dark;
            known->before = state;
            m_formats.clear();
            known->after = highlightLine(text, state);
            block.setUserData(known);
            block.layout()->setFormats(m_formats);
            const_cast<QTextDocument *>(block.document())->markContentsDirty(block.position(), block.length());
        }
        state = known->after;
    }
}

void CodeHighlighter::applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format)
{
    if (length == 0 || format.isDefaultTextStyle(theme()))
        return;
    QTextCharFormat look;
    constexpr int dimmestOnDark = 130;
    if (const QColor color = format.textColor(theme()); format.hasTextColor(theme()))
        look.setForeground(isDark() && color.lightness() < dimmestOnDark ? mutedTextColor() : color);
    if (format.isBold(theme()))
        look.setFontWeight(QFont::Bold);
    look.setFontItalic(format.isItalic(theme()));
    m_formats.append({offset, length, look});
}

} // namespace tenure::ui
