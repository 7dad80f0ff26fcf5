// Keeps the address short, and makes a day mean the reader's own, as the times in the list do.
document.querySelector(".filters").addEventListener("formdata", ({ formData }) => {
  if (!formData.get("name").trim()) formData.delete("player");
  for (const [key, value] of [...formData]) if (!value) formData.delete(key);
  if (formData.has("since") || formData.has("until")) {
    formData.set("zone", Intl.DateTimeFormat().resolvedOptions().timeZone);
  }
});
