#include "ConfigEntry.h"

#include "base/TextFile.h"
#include "base/Tr.h"

#include <QDir>

namespace tenure::kube {

QString ConfigEntry::resolve(const QString &path) const
{
    return QFileInfo(file).dir().absoluteFilePath(path);
}

Result<QByteArray> ConfigEntry::pem(const QString &key) const
{
    const QString data = text(key + "-data");
    const QString path = text(key);
    if (!data.isEmpty() && !path.isEmpty())
        return fault(Tr::tr("It sets both %1 and %1-data.").arg(key));
    if (path.isEmpty()) {
        const auto decoded = QByteArray::fromBase64Encoding(data.simplified().remove(u' ').toLatin1(),
                                                            QByteArray::AbortOnBase64DecodingErrors);
        return decoded ? Result<QByteArray>(*decoded) : fault(Tr::tr("Its %1-data is not base64.").arg(key));
    }
    const auto content = readTextFile(resolve(path));
    if (!content)
        return fault(content.error().summary);
    return content->toUtf8();
}

Error ConfigEntry::fault(const QString &cause) const
{
    return {Error::Kind::Invalid, Tr::tr("The kubeconfig %1 cannot be used. %2").arg(file, cause),
            Tr::tr("Correct it, or choose another one.")};
}

} // namespace tenure::kube
