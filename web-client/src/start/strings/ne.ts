import type { Strings } from "./en";

export default {
  failed: "यो पृष्ठ राम्ररी खुलेन। इन्टरनेट जाँचेर फेरि प्रयास गर्नुहोस्।",
  tooOld: (browsers) => `यो ब्राउजर चौतारीका लागि धेरै पुरानो छ। यसलाई अपडेट गर्नुहोस्, वा यीमध्ये कुनै चलाउनुहोस्: ${browsers}।`,
} satisfies Strings;
