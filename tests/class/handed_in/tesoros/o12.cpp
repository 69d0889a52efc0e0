#include<iostream>
#include<stdlib.h>
#include<time.h>
#include<string>
using namespace std;
struct Col{int armas[8];int viveres[8];int tesoros[8];};
Col col;
string n1,n2;
int pos1,pos2,est1,est2,arm1,arm2,viv1,viv2,tes1,tes2;
bool v1[51],v2[51];

Col asignarPosicionElementos(){
Col c;
int a[49];
for(int i=0;i<49;i++)a[i]=i+2;
for(int i=48;i>0;i--){int k=rand()%(i+1);int aux=a[i];a[i]=a[k];a[k]=aux;}
for(int i=0;i<8;i++){c.armas[i]=a[i];c.viveres[i]=a[i+8];c.tesoros[i]=a[i+16];}
return c;
}
int LanzarDado(){return 1+rand()%6;}
int generarEstado(){return (1+rand()%3)*(-1);}
void mostrarElemento(int p,Col c){
for(int i=0;i<8;i++){
 if(c.armas[i]==p){cout<<"HAY ARMAS"<<endl;return;}
 if(c.viveres[i]==p){cout<<"HAY VIVERES"<<endl;return;}
 if(c.tesoros[i]==p){cout<<"HAY TESOROS"<<endl;return;}
}
cout<<"NO HAY NADA"<<endl;
}
int recogerElemento(int e,int p,Col &c){
for(int i=0;i<8;i++){
 if(c.armas[i]==p&&e==-1){c.armas[i]=0;cout<<"AGARRA ARMAS"<<endl;return 1;}
 if(c.viveres[i]==p&&e==-2){c.viveres[i]=0;cout<<"AGARRA VIVERES"<<endl;return 2;}
 if(c.tesoros[i]==p&&e==-3){c.tesoros[i]=0;cout<<"AGARRA TESOROS"<<endl;return 3;}
}
return 0;
}
void mostrarMensaje(int j){
if(j==1){
 cout<<n1<<" POSICION "<<pos1<<" ESTADO ";
 if(est1==-1)cout<<"FORTALEZA";else if(est1==-2)cout<<"HAMBRE";else cout<<"SUPERHEROE";
}else{
 cout<<n2<<" POSICION "<<pos2<<" ESTADO ";
 if(est2==-1)cout<<"FORTALEZA";else if(est2==-2)cout<<"HAMBRE";else cout<<"SUPERHEROE";
}
cout<<endl<<endl;
}
double calcularRiqueza(double a,double v,double t){return (a/2+1)*100+0.5*v+t;}

int main(){
srand(time(NULL));
string op,r;
do{
cout<<"MENU\n1. JUGAR\n2. AYUDA\n3. SALIR\nELIJA: ";
if(!(cin>>op))break;
if(op=="2")cout<<"TIRE EL DADO, JUNTE COSAS Y NO PISE DONDE PISO EL OTRO\n";
if(op=="1"){
 cout<<"NOMBRE JUGADOR 1: ";cin>>n1;
 cout<<"NOMBRE JUGADOR 2: ";cin>>n2;
 pos1=1;pos2=1;arm1=0;arm2=0;viv1=0;viv2=0;tes1=0;tes2=0;
 for(int i=0;i<51;i++){v1[i]=false;v2[i]=false;}
 col=asignarPosicionElementos();
 while(true){
  int d=LanzarDado();
  cout<<"TURNO DE "<<n1<<endl<<"DADO "<<d<<endl;
  pos1=pos1+d;
  if(pos1>50){pos1=50-(pos1-50);cout<<"SE PASO Y REBOTA"<<endl;}else cout<<"AVANZA"<<endl;
  est1=generarEstado();
  if(v2[pos1]==true){
   r="n";
   if(tes1>0){cout<<"YA VISITADA. DEJAR UN TESORO? (s/n): ";cin>>r;}
   if(r=="s"||r=="S"){tes1--;cout<<"DEJA UN TESORO"<<endl;}
   else{cout<<"RETROCEDE"<<endl;pos1=pos1-10;if(pos1<1)pos1=1;}
  }else{
   v1[pos1]=true;
   mostrarElemento(pos1,col);
   int x=recogerElemento(est1,pos1,col);
   if(x==1)arm1++;
   if(x==2)viv1++;
   if(x==3)tes1++;
  }
  mostrarMensaje(1);
  if(pos1==50)break;
  d=LanzarDado();
  cout<<"TURNO DE "<<n2<<endl<<"DADO "<<d<<endl;
  pos2=pos2+d;
  if(pos2>50){pos2=50-(pos2-50);cout<<"SE PASO Y REBOTA"<<endl;}else cout<<"AVANZA"<<endl;
  est2=generarEstado();
  if(v1[pos2]==true){
   r="n";
   if(tes2>0){cout<<"YA VISITADA. DEJAR UN TESORO? (s/n): ";cin>>r;}
   if(r=="s"||r=="S"){tes2--;cout<<"DEJA UN TESORO"<<endl;}
   else{cout<<"RETROCEDE"<<endl;pos2=pos2-10;if(pos2<1)pos2=1;}
  }else{
   v2[pos2]=true;
   mostrarElemento(pos2,col);
   int x=recogerElemento(est2,pos2,col);
   if(x==1)arm2++;
   if(x==2)viv2++;
   if(x==3)tes2++;
  }
  mostrarMensaje(2);
  if(pos2==50)break;
 }
 cout<<"RIQUEZA DE "<<n1<<" = "<<calcularRiqueza(arm1,viv1,tes1)<<endl;
 cout<<"RIQUEZA DE "<<n2<<" = "<<calcularRiqueza(arm2,viv2,tes2)<<endl;
 if(calcularRiqueza(arm1,viv1,tes1)>calcularRiqueza(arm2,viv2,tes2))cout<<"GANO "<<n1<<endl;
 else if(calcularRiqueza(arm1,viv1,tes1)<calcularRiqueza(arm2,viv2,tes2))cout<<"GANO "<<n2<<endl;
 else cout<<"EMPATARON"<<endl;
}
}while(op!="3");
return 0;
}
