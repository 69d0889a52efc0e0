#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;
struct Tres { int armas[8], viveres[8], tesoros[8]; };
int donde[2], como[2], tiene[2][4], pisado[51];
string quien[2]={"Humano","CPU"};

int buscar(int v[],int p){
	for(int i=0;i<8;i++) if(v[i]==p) return i;
	return -1;
}
Tres asignarPosicionElementos(){
	Tres t={};
	int *f[3]={t.armas,t.viveres,t.tesoros};
	for(int i=0;i<24;){
		int p=rand()%49+2;
		if(buscar(f[0],p)+buscar(f[1],p)+buscar(f[2],p)==-3){ f[i/8][i%8]=p; i++; }
	}
	return t;
}
int LanzarDado(){ return rand()%6+1; }
int generarEstado(){ return -(1+rand()%3); }
void mostrarElemento(int p,Tres &t){
	if(buscar(t.armas,p)>=0) cout<<"  objeto: arma\n";
	else if(buscar(t.viveres,p)>=0) cout<<"  objeto: viveres\n";
	else if(buscar(t.tesoros,p)>=0) cout<<"  objeto: tesoro\n";
	else cout<<"  sin objeto\n";
}
int recogerElemento(int e,int p,Tres &t){
	int *v=e==-1?t.armas:e==-2?t.viveres:t.tesoros;
	int i=buscar(v,p);
	if(i<0) return 0;
	v[i]=0;
	return -e;
}
void mostrarMensaje(int j){
	cout<<"  "<<quien[j]<<" @ "<<donde[j]<<" <"<<(como[j]==-3?"super-heroe":como[j]==-2?"hambre":"fortaleza")<<">\n";
}
double calcularRiqueza(double a,double v,double t){ return (a/2+1)*100+0.5*v+t; }
int main(){
	srand(time(0));
	Tres t=asignarPosicionElementos();
	donde[0]=donde[1]=1;
	int j=0;
	string s;
	while(donde[0]!=50 && donde[1]!=50){
		if(j==0){ cout<<"\nEscribe 1 para tirar: "; cin>>s; }
		int d=LanzarDado(), p=donde[j]+d;
		como[j]=generarEstado();
		cout<<quien[j]<<" tira y obtiene "<<d<<"\n";
		if(p>50) cout<<"  no cabe, turno perdido\n";
		else if(pisado[p]+j==2){
			s=tiene[j][3]?"si":"no";
			if(j==0 && s=="si"){ cout<<"  La CPU ya paso por aqui, regalas un tesoro (si/no)? "; cin>>s; }
			if(s[0]=='s'||s[0]=='S'){ tiene[j][3]--; donde[j]=p; cout<<"  avanza, un tesoro menos\n"; }
			else { donde[j]=p<11?1:p-10; cout<<"  retrocede desde "<<p<<"\n"; }
		}else{
			donde[j]=p; pisado[p]=j+1;
			cout<<"  avanza\n";
			mostrarElemento(p,t);
			int o=recogerElemento(como[j],p,t);
			if(o){ tiene[j][o]++; cout<<"  obtenido!\n"; }
		}
		mostrarMensaje(j);
		j=!j;
	}
	double h=calcularRiqueza(tiene[0][1],tiene[0][2],tiene[0][3]), c=calcularRiqueza(tiene[1][1],tiene[1][2],tiene[1][3]);
	cout<<fixed<<setprecision(1)<<"\nRIQUEZAS\nHumano"<<setw(10)<<h<<"\nCPU   "<<setw(10)<<c<<"\n";
	cout<<(h>c?"Gana Humano":c>h?"Gana CPU":"Empate")<<endl;
}
