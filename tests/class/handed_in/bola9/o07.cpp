#include<iostream>
#include<cstdlib>
#include<conio.h>
#include<unistd.h>
using namespace std;
struct bola{ int x; int y; int num; bool enmesa; };
bola B[9];
bola A1[9];
bola A2[9];
int n1=0,n2=0;
char M[20][70];
void llenar(){
	for(int i=0;i<20;i++){
		for(int j=0;j<70;j++){
			M[i][j]=' ';
			if(i==0||i==19||j==0||j==69) M[i][j]='*';
		}
	}
	M[1][1]='O';M[1][2]='O';M[1][34]='O';M[1][35]='O';M[1][67]='O';M[1][68]='O';
	M[18][1]='O';M[18][2]='O';M[18][34]='O';M[18][35]='O';M[18][67]='O';M[18][68]='O';
}
void imprimir(){
	llenar();
	for(int i=8;i>=0;i--) if(B[i].enmesa==true) M[B[i].y][B[i].x]=B[i].num+48;
	cout<<"\033[1;1H";
	for(int i=0;i<20;i++){
		for(int j=0;j<70;j++){
			if(M[i][j]=='O') cout<<"█"; else cout<<M[i][j];
		}
		cout<<"\n";
	}
	cout<<flush;
	llenar();
}
int main(){
	string a,b;
	cout<<"Ingrese el primer jugador: ";cin>>a;
	cout<<"Ingrese el segundo jugador: ";cin>>b;
	//posiciones al azar
	for(int i=0;i<9;i++){
		B[i].x=rand()%60+5;
		B[i].y=rand()%14+3;
		B[i].num=i+1;
		B[i].enmesa=true;
	}
	int i=0,tiro=0;
	while(i<9){
		system("clear");
		imprimir();
		if(tiro%2==0) cout<<"JUEGA: "<<a<<endl;
		else cout<<"JUEGA: "<<b<<endl;
		cout<<"BOLA: "<<i+1<<"   PUNTAJE "<<n1<<" - "<<n2<<endl;
		int mx=0,my=0;
		do{
			char c=getch();
			switch(c){
				case 72: mx=1;my=-1;break;
				case 75: mx=-1;my=-1;break;
				case 77: mx=1;my=1;break;
				case 80: mx=-1;my=1;break;
			}
		}while(mx==0);
		int cont=0;
		while(B[i].enmesa==true){
			if(M[B[i].y][B[i].x+mx]=='*'){mx=-mx;cont++;}
			if(M[B[i].y+my][B[i].x]=='*'){my=-my;cont++;}
			if(cont>=3) break;
			B[i].x+=mx;
			B[i].y+=my;
			if(M[B[i].y][B[i].x]=='O') B[i].enmesa=false;
			imprimir();
			usleep(40000);
		}
		if(B[i].enmesa==false){
			if(tiro%2==0){A1[n1]=B[i];n1++;}
			else{A2[n2]=B[i];n2++;}
			i++;
		}
		tiro++;
	}
	system("clear");
	cout<<"------ REPORTE ------"<<endl;
	cout<<a<<endl<<"  Entronadas: "<<n1<<endl<<"  No entronadas: "<<9-n1<<endl;
	cout<<b<<endl<<"  Entronadas: "<<n2<<endl<<"  No entronadas: "<<9-n2<<endl;
	if(n1>n2) cout<<"GANADOR: "<<a<<endl;
	else cout<<"GANADOR: "<<b<<endl;
	return 0;
}
