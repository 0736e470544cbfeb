#pragma once

#include "ValuesAnalysis.h"
#include "site/Draft.h"

namespace tenure::ui {

/// The values file that the pane shows, as the draft has it. All of the pane's edits pass through here.
class ValuesFile : public QObject
{
    Q_OBJECT

public:
    using Change = std::function<Status(yamledit::Document &)>;

    ValuesFile(site::Site &site, site::Draft &draft);

    /// A file that is not there is begun in the draft.
    Status open(const QString &path);
    bool isOpen() const { return m_text.has_value(); }
    const Target &target() const { return m_target; }
    QString identity() const;
    /// Catches up with the draft, the disk and the cluster.
    void refresh();

    QString text() const { return m_text.value_or(QString()); }
    QString savedText() const { return m_savedText.value_or(QString()); }
    const Result<landlord::Values> &values() const { return m_values; }
    /// Undefined while the text does not parse.
    QJsonValue value(const YamlPath &path) const;
    /// It may lag an edit behind, and stays as it was while the text does not parse.
    const ValuesAnalysis &analysis() const { return m_analysis; }
    const landlord::Cluster &cluster() const { return m_site.snapshot().landlord; }

    /// Changes in a row by one `typist` each start from the text before the first, so that clearing a field and
    /// typing again keeps the line where it was, with its comment.
    bool edit(const Change &change, const QObject *typist = nullptr);
    /// Merges with what has happened to the file since it was `before`.
    void replaceText(const QString &before, const QString &after);
    /// Applies the fix of one of the analysis's problems.
    void repair(const Problem &problem);

    /// Whether the draft also creates the file's objects on the cluster.
    bool isDirect() const;
    /// Puts that into the draft, where it follows later edits.
    Status applyDirectly();
    void cancelDirect();
    /// Why the objects in the draft are not those of the text; empty if they are.
    QString whyDirectLags() const;

signals:
    void changed();
    void failed(const tenure::Error &error);

private:
    Result<Edit> directEdit() const;
    void adopt(const Result<landlord::Values> &values, const QString &text);

    site::Site &m_site;
    site::Draft &m_draft;
    Target m_target;
    std::optional<QString> m_text;
    Result<landlord::Values> m_values = Error();
    std::optional<QString> m_savedText;
    Result<landlord::Values> m_saved = Error();
    QPointer<const QObject> m_typist;
    yamledit::Document m_beforeTyping;
    Target m_direct;              ///< Of the objects, when the text last parsed.
    bool m_directFollows = false; ///< Not while the draft is as an undo has made it.
    ValuesAnalysis m_analysis;
    LatestWork<std::pair<Target, ValuesAnalysis>> m_analyse;
};

/// The files opened before that are still there, the latest first.
QStringList recentValuesFiles();

} // namespace tenure::ui
