export default import.meta.glob("./nl/*.json", { eager: true, import: "default" });
