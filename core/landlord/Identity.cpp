#include "Identity.h"

#include "base/TextFile.h"

#include <QDir>
#include <QRegularExpression>

namespace tenure::landlord {
namespace {

QString textOfFile(const QString &path)
{
    const auto text = readTextFile(path);
    return text ? *text : QString();
}

/// The host and path of the repository's origin, whichever protocol and account reach it.
QString originOf(const QDir &top)
{
    QDir git(top.filePath(".git"));
    if (!git.exists()) {
        git.setPath(top.filePath(textOfFile(git.path()).section(u':', 1).trimmed()));
        git.setPath(git.filePath(textOfFile(git.filePath("commondir")).trimmed()));
    }
    static const QRegularExpression origin(R"(\[remote "origin"\][^\[]*?\n\s*url\s*=\s*(\S+))");
    static const QRegularExpression access(R"(^\w+://([^/]*@)?|^[^/]*@|(\.git)?/?$)");
    static const QRegularExpression port(R"(:(\d+/)?)");
    return origin.match(textOfFile(git.filePath("config"))).captured(1).remove(access).replace(port, "/");
}

} // namespace

QString identityOf(const QString &path, const Values &values)
{
    if (const QString id = values.document().value({"tenure", "id"}).toString(); !id.isEmpty())
        return id;
    // A file that is not saved yet has no canonical path, but its folder has.
    const QFileInfo info(path);
    const QString file =
        info.exists() ? info.canonicalFilePath() : QDir(info.dir().canonicalPath()).filePath(info.fileName());
    QDir top = QFileInfo(file).dir();
    while (!top.exists(".git")) {
        if (!top.cdUp())
            return "file:" + file;
    }
    const QString origin = originOf(top);
    return origin.isEmpty() ? "file:" + file : "git:" + origin + u'/' + top.relativeFilePath(file);
}

} // namespace tenure::landlord
