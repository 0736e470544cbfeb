#pragma once

#include <KSyntaxHighlighting/AbstractHighlighter>

#include <QTextLayout>

class QTextBlock;

namespace tenure::ui {

/// Colours the lines that are in view, and no others, so that a file's length costs nothing.
class CodeHighlighter : public KSyntaxHighlighting::AbstractHighlighter
{
public:
    explicit CodeHighlighter(const QString &language);

    /// Brings `count` lines up to date with their text and with the palette.
    void highlight(const QTextBlock &first, int count);

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override;

private:
    QList<QTextLayout::FormatRange> m_formats;
    std::optional<bool> m_isDark;
};

} // namespace tenure::ui
