#include "Binding.h"

namespace tenure::site {

kube::Resource Binding::resource()
{
    return {"rbac.authorization.k8s.io/v1", "rolebindings"};
}

Binding Binding::read(JsonView object)
{
    const JsonView metadata = object["metadata"];
    return {metadata["namespace"].text(),
            metadata["name"].text(),
            object["roleRef"]["name"].text(),
            object["subjects"].map([](JsonView each) { return Subject{each["kind"].text(), each["name"].text()}; }),
            metadata["labels"]["hnc.x-k8s.io/inherited-from"].text(),
            metadata["labels"][grantLabel].text()};
}

} // namespace tenure::site
