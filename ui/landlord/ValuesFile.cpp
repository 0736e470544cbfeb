#include "ValuesFile.h"

#include "base/Assign.h"
#include "base/Tr.h"
#include "landlord/Identity.h"
#include "landlord/Planner.h"
#include "ui/pane/Typing.h"

#include <QFileInfo>
#include <QSettings>

namespace tenure::ui {
namespace {

constexpr auto recentFilesKey = "landlord/recentFiles";
constexpr int mostRecentFiles = 8;

} // namespace

QStringList recentValuesFiles()
{
    QStringList paths = QSettings().value(recentFilesKey).toStringList();
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return paths;
}

ValuesFile::ValuesFile(site::Site &site, site::Draft &draft)
    : m_site(site), m_draft(draft),
      m_analyse(
          [this] {
              return [file = m_target, values = m_values, saved = m_saved, cluster = cluster()] {
                  return std::pair(file, values ? ValuesAnalysis::of(file, *values, saved, cluster) : ValuesAnalysis());
              };
          },
          [this](const std::pair<Target, ValuesAnalysis> &result) {
              if (result.first != m_target || !result.second.values)
                  return;
              m_analysis = result.second;
              emit changed();
          })
{
}

Status ValuesFile::open(const QString &path)
{
    const Target target = landlord::fileTarget(path);
    if (Status read = m_site.files().open(target.name); !read)
        return read;
    QStringList recent = QStringList(target.name) + recentValuesFiles();
    recent.removeDuplicates();
    QSettings().setValue(recentFilesKey, recent.mid(0, mostRecentFiles));
    if (!m_site.connection().isOffline())
        m_site.startLandlord();

    if (assignIfDifferent(m_target, target)) {
        m_text.reset();
        m_direct = {};
        m_analysis = {};
    }
    if (m_draft.value(target).isNull() && !m_draft.contains(target))
        m_draft.set(target, landlord::emptyValuesText());
    refresh();
    return Ok();
}

QString ValuesFile::identity() const
{
    return m_direct.name;
}

void ValuesFile::refresh()
{
    const QJsonValue drafted = m_target.name.isEmpty() ? QJsonValue() : m_draft.value(m_target);
    if (drafted.isNull()) {
        m_text.reset();
        m_values = Error();
    } else if (m_text != drafted.toString()) {
        m_typist = nullptr;
        adopt(landlord::Values::parse(drafted.toString()), drafted.toString());
    }
    if (const QString saved = m_site.snapshot().currentValue(m_target).toString(); m_savedText != saved) {
        m_savedText = saved;
        m_saved = saved == m_text ? m_values : landlord::Values::parse(saved);
    }
    m_directFollows = m_directFollows && isDirect();
    m_analyse.request();
    emit changed();
}

void ValuesFile::adopt(const Result<landlord::Values> &values, const QString &text)
{
    m_text = text;
    m_values = values;
    if (!values)
        return;
    const bool follows = m_directFollows && isDirect();
    const auto edit = follows ? directEdit() : Error();
    if (follows && !edit)
        return;
    const Target before =
        std::exchange(m_direct, landlord::objectsTarget(landlord::identityOf(m_target.name, *values)));
    if (!follows)
        return;
    const site::Draft::Batch batch(m_draft);
    m_draft.discard(before);
    m_draft.insert(*edit);
}

QJsonValue ValuesFile::value(const YamlPath &path) const
{
    return m_values ? m_values->document().value(path) : QJsonValue::Undefined;
}

bool ValuesFile::edit(const Change &change, const QObject *typist)
{
    if (!m_values)
        return false;
    if (!typist || m_typist != typist)
        m_beforeTyping = m_values->document();
    m_typist = typist;
    yamledit::Document document = m_beforeTyping;
    if (const Status edited = change(document); !edited) {
        m_typist = nullptr;
        emit failed(edited.error());
        emit changed();
        return false;
    }
    m_directFollows = true;
    // One batch, or the draft would tell of its objects while it still has the old text.
    const site::Draft::Batch batch(m_draft);
    adopt(landlord::Values(document), document.text());
    m_draft.set(m_target, document.text());
    return true;
}

void ValuesFile::replaceText(const QString &before, const QString &after)
{
    m_directFollows = true;
    takeTyped(m_draft, {m_target, before, after});
    refresh();
}

void ValuesFile::repair(const Problem &problem)
{
    const auto finding = std::ranges::find_if(m_analysis.findings, [&problem](const landlord::Finding &each) {
        return each.problem.place.field == problem.place.field && each.problem.message == problem.message;
    });
    m_directFollows = true;
    if (finding == m_analysis.findings.end() || !finding->repair)
        return;
    const auto fix = landlord::fixOf(*finding, *m_analysis.values);
    if (const Status applied = fix ? m_draft.apply(*fix) : fix.error(); !applied)
        emit failed(applied.error());
}

Result<Edit> ValuesFile::directEdit() const
{
    if (!m_values)
        return m_values.error();
    if (!cluster().hasValue())
        return cluster().isLoading()
                   ? Error(Error::Kind::Unreachable, Tr::tr("The cluster's objects are still loading."))
                   : cluster().error;
    if (hasErrors(landlord::problemsWithoutFixes(landlord::inspect(*m_values, m_target)))) {
        return Error(Error::Kind::Invalid, Tr::tr("The values have errors, so they cannot be applied to the cluster."),
                     Tr::tr("Correct them first."));
    }
    return landlord::directEdit(m_target.name, *m_values, cluster());
}

bool ValuesFile::isDirect() const
{
    return m_draft.contains(m_direct);
}

Status ValuesFile::applyDirectly()
{
    const auto edit = directEdit();
    m_directFollows = true;
    if (edit)
        m_draft.insert(*edit);
    return statusOf(edit);
}

void ValuesFile::cancelDirect()
{
    m_draft.discard(m_direct);
}

QString ValuesFile::whyDirectLags() const
{
    if (!isDirect() || !m_draft.contains(m_target))
        return {};
    const auto edit = directEdit();
    return edit ? QString() : edit.error().text();
}

} // namespace tenure::ui
