#include "Report.h"

#include "base/Tr.h"

namespace tenure::slurm {
namespace {

constexpr int maxFindings = 200;
// Each fix holds a copy of its file.
constexpr int maxFixes = 25;
constexpr int maxExpandedNames = 2'000'000;

} // namespace

void Report::add(Effect effect, const char *code, const QString &message, const Statement &statement, Span span,
                 const Replacement &fix)
{
    if (isFull(effect))
        return;
    ++m_counts[size_t(effect)];
    Problem problem{.severity = effect == Effect::Stops ? Problem::Severity::Error : Problem::Severity::Warning,
                    .code = QString("slurm.") + code,
                    .message = message,
                    .place = {.target = m_environment.target, .file = statement.file, .line = statement.line}};
    problem.place.target.part = statement.file;

    if (!statement.generated) {
        const QString text = m_files.value(statement.file);
        const qsizetype lineBreak = text.indexOf(u'\n', statement.span.start);
        const int lineEnd = int(lineBreak < 0 ? text.size() : lineBreak);
        if (span.length > 0 && span.start < lineEnd) {
            problem.place.column = span.start - statement.span.start + 1;
            problem.place.length = std::min(span.end(), lineEnd) - span.start;
        }
        if (!fix.label.isEmpty() && m_fixes++ < maxFixes) {
            const QString fixed = QString(text).replace(fix.span.start, fix.span.length, fix.text);
            problem.fix = {fix.label, {Edit{problem.place.target, text, fixed}}};
        }
    }
    m_findings.append({effect, problem});
}

void Report::addForFile(Effect effect, const char *code, const QString &message, const QString &file)
{
    add(effect, code, message, Statement{.file = file});
}

bool Report::isFull(Effect effect) const
{
    return m_counts[size_t(effect)] >= maxFindings;
}

Result<QStringList> Report::expand(const QString &list, HostSuffix suffix)
{
    if (m_expanded > maxExpandedNames) {
        return Error(Error::Kind::Invalid,
                     Tr::tr("The host lists together stand for more than %L1 names.").arg(maxExpandedNames));
    }
    const auto names = expandHostList(list, suffix);
    m_expanded += names ? names->size() : maxExpandedNames / maxFindings;
    return names;
}

Span Report::spanOf(const QString &part, const Statement &statement, const Pair &pair) const
{
    if (statement.generated || part.isEmpty())
        return pair.valueSpan;
    const QString written = m_files.value(statement.file).sliced(pair.valueSpan.start, pair.valueSpan.length);
    const auto isBoundary = [&written](qsizetype at) {
        return at < 0 || at >= written.size() || QStringView(u",\" =").contains(written[at]);
    };
    for (qsizetype at = written.indexOf(part); at >= 0; at = written.indexOf(part, at + 1)) {
        if (isBoundary(at - 1) && isBoundary(at + part.size()))
            return {pair.valueSpan.start + int(at), int(part.size())};
    }
    return pair.valueSpan;
}

QList<Finding> Report::findings() const
{
    QList<Finding> sorted = m_findings;
    std::stable_sort(sorted.begin(), sorted.end(),
                     [](const Finding &a, const Finding &b) { return a.effect < b.effect; });
    return sorted;
}

Replacement changeTo(const QString &word, Span span)
{
    return word.isEmpty() ? Replacement() : Replacement{Tr::tr("Change to %1").arg(word), span, word};
}

} // namespace tenure::slurm
