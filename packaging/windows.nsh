; ONNX Runtime needs Microsoft's C++ runtime, which a new Windows may lack.
!macro customInstall
  ${IfNot} ${FileExists} "$WINDIR\Sysnative\vcruntime140_1.dll"
  ${AndIfNot} ${FileExists} "$WINDIR\System32\vcruntime140_1.dll"
    MessageBox MB_OK|MB_ICONINFORMATION "To read and write with you, Throughline needs the Microsoft Visual C++ Redistributable. Install it from microsoft.com." /SD IDOK
  ${EndIf}
!macroend
